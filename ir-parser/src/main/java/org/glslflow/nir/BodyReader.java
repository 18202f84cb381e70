package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.Opcode;
import org.glslflow.listing.Opcodes;
import org.glslflow.listing.Parsing;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the body of one function.
 *
 * <p>Structured NIR has no critical edges, so a phi's copies can sit at the end of its predecessors. The phis of a block
 * read all their sources before any is written, so a source that is one of them is saved first.
 */
final class BodyReader {
    private record Copy(NirValue phi, SourceContext source) {}

    private final NirReader shader;
    private final DumpTokens tokens;
    private final NirValues values;
    private final AluLowering arithmetic;
    private final Derefs derefs;
    private final Intrinsics intrinsics;
    private final Set<String> escaping;
    private final Map<String, DumpEntity> locals = new LinkedHashMap<>();
    private final Map<String, DumpEntity> blocks = new HashMap<>();
    private final Map<String, List<Copy>> copiesByPredecessor = new HashMap<>();
    private final List<InstructionContext> instructions = new ArrayList<>();
    private final List<Scope> scopes = new ArrayList<>();
    private final List<Variable> assignable = new ArrayList<>();
    private @Nullable List<Variable> everything;
    private String block = "";
    private int loopDepth;
    private boolean isStructured = true;

    private BodyReader(NirReader shader, Set<String> escaping) {
        this.shader = shader;
        this.escaping = escaping;
        tokens = shader.tokens;
        values = new NirValues(tokens, shader.occurrences, shader.index);
        arithmetic = new AluLowering(tokens, values);
        derefs = new Derefs(tokens, shader.occurrences, shader.declarations, values, locals, shader.index);
        intrinsics = new Intrinsics(tokens, values, derefs);
    }

    /** Which variables escape is known only at the end, so the rare function that has any is read twice. */
    static List<Stmt> read(NirReader shader, BodyContext body) {
        BodyReader reader = new BodyReader(shader, Set.of());
        List<Stmt> statements = reader.function(body);
        if (!reader.values.escaping().isEmpty()) {
            reader = new BodyReader(shader, reader.values.escaping());
            statements = reader.function(body);
        }
        reader.values.finish(Parsing.origin(body));
        reader.scopes.forEach(scope -> scope.statements.addAll(0, scope.declarations));
        return reader.isStructured ? statements : List.of(reader.opaque(Parsing.origin(body)));
    }

    private List<Stmt> function(BodyContext body) {
        defineNames(body);
        ValueTypes.assign(instructions, tokens, values, arithmetic, shader.declarations, shader::report);
        for (InstructionContext instruction : instructions) {
            NirValue value = instruction.name == null ? null : values.find(instruction.name.getTokenIndex());
            if (instruction.action instanceof PhiContext phi && value != null) {
                noteCopies(phi, value);
            }
        }
        return body(body);
    }

    /** Defines the values and labels, which phis may use before their definitions. */
    private void defineNames(@Nullable BodyContext body) {
        for (LineContext line : body == null ? List.<LineContext>of() : body.lines) {
            try {
                if (line.exception != null) {
                    shader.unexpected(line.exception.getOffendingToken().getTokenIndex());
                } else if (line instanceof InstructionContext instruction) {
                    if (!instruction.sizes.isEmpty()) {
                        values.define(instruction.name.getTokenIndex(), instruction.sizes);
                    }
                    instructions.add(instruction);
                } else if (line instanceof RegisterContext register) {
                    NirValue value = values.define(register.name.getTokenIndex(), register.words);
                    value.variable = new Variable(
                            value.name,
                            Type.Numeric.vector(NirValues.scalar(Scalar.Family.BITS, value.bits), value.size),
                            Storage.LOCAL);
                } else if (line instanceof LabelContext label) {
                    int token = label.name.getTokenIndex();
                    blocks.put(
                            tokens.text(token),
                            shader.occurrences.declare(
                                    DumpEntity.Kind.BLOCK, token, NirScanner.lineOf(tokens, token), null));
                } else if (line instanceof IfContext branch) {
                    defineNames(branch.then);
                    defineNames(branch.otherwise);
                } else if (line instanceof LoopContext loop) {
                    defineNames(loop.repeated);
                    defineNames(loop.continuing);
                }
            } catch (Malformed e) {
                shader.report(e.problem());
            }
        }
    }

    private void noteCopies(PhiContext phi, NirValue value) {
        value.isRemovable = true;
        for (int i = 0; i < phi.sources.size(); i++) {
            int token = phi.blocks.get(i).getTokenIndex();
            DumpEntity predecessor = blocks.get(tokens.text(token));
            if (predecessor == null) {
                shader.reportMissing(DumpMessage.UNDEFINED.at(tokens.span(token), tokens.text(token)));
            } else {
                shader.occurrences.add(token, predecessor);
                copiesByPredecessor
                        .computeIfAbsent(tokens.text(token), name -> new ArrayList<>())
                        .add(new Copy(value, phi.sources.get(i)));
            }
        }
    }

    private List<Stmt> body(@Nullable BodyContext body) {
        if (body == null) {
            return List.of();
        }
        Scope outer = values.scope();
        Scope scope = new Scope(outer);
        scopes.add(scope);
        values.enter(scope);
        for (LineContext line : body.lines) {
            try {
                if (line.exception == null) {
                    line(line);
                } else {
                    add(opaque(Parsing.origin(line)));
                }
            } catch (Malformed e) {
                shader.report(e.problem());
                add(opaque(Parsing.origin(line)));
            }
        }
        if (body.end.getType() == EOF) {
            add(cut());
        }
        leaveBlock();
        scope.close();
        values.enter(outer);
        return scope.statements;
    }

    private void line(LineContext line) {
        Origin origin = Parsing.origin(line);
        origin = tokens.kind(origin.end() - 1) == NEWLINE ? new Origin(origin.start(), origin.end() - 1) : origin;
        if (line instanceof InstructionContext instruction) {
            instruction(instruction, origin);
        } else if (line instanceof LabelContext label) {
            leaveBlock();
            block = tokens.text(label.name.getTokenIndex());
        } else if (line instanceof DeclareVariableContext declaration) {
            DumpEntity entity = shader.declarations.declare(declaration, true, escaping);
            locals.put(tokens.text(entity.token()), entity);
            assignable.add(Objects.requireNonNull(entity.variable()));
            add(new Stmt.Declare(Objects.requireNonNull(entity.variable()), Origin.token(entity.token())));
            shader.declarations.initializer(declaration, entity).ifPresent(this::add);
        } else if (line instanceof RegisterContext register) {
            Place place = values.place(values.get(register.name.getTokenIndex()));
            assignable.add((Variable) place.root());
        } else if (line instanceof IfContext branch) {
            leaveBlock();
            shader.regions.add(origin);
            add(new Stmt.If(condition(branch.condition), body(branch.then), body(branch.otherwise), origin));
        } else if (line instanceof LoopContext loop) {
            leaveBlock();
            shader.regions.add(origin);
            loopDepth++;
            add(new Stmt.Loop(body(loop.repeated), body(loop.continuing), origin));
            loopDepth--;
        } else if (line instanceof JumpContext) {
            leaveBlock();
            add(jump(origin));
        } else if (line instanceof GotoContext) {
            isStructured = false;
        } else {
            throw new Malformed(DumpMessage.UNEXPECTED.at(tokens.span(origin.start()), tokens.text(origin.start())));
        }
    }

    /** The branches are read even if the condition cannot be. */
    private Expr condition(SourceContext source) {
        try {
            return NirValues.as(Scalar.BOOL, values.read(source), Origin.NONE);
        } catch (Malformed e) {
            shader.report(e.problem());
            return new Expr.Unknown(List.of(), Type.BOOL, Origin.NONE);
        }
    }

    private Stmt jump(Origin origin) {
        String word = tokens.text(origin.start());
        if (word.equals("return")) {
            return new Stmt.Return(null, origin);
        }
        if (word.equals("halt") || word.equals("abort")) {
            return new Stmt.Jump(Stmt.Jump.Kind.HALT, origin);
        }
        if (loopDepth == 0) {
            throw new Malformed(DumpMessage.OUTSIDE_LOOP.at(tokens.span(origin), word));
        }
        return new Stmt.Jump(word.equals("break") ? Stmt.Jump.Kind.BREAK : Stmt.Jump.Kind.CONTINUE, origin);
    }

    /** Adds the copies for the phis that follow the current block. */
    private void leaveBlock() {
        List<Copy> copies = copiesByPredecessor.remove(block);
        Set<NirValue> written = new HashSet<>();
        List<Stmt> assignments = new ArrayList<>();
        for (Copy copy : copies == null ? List.<Copy>of() : copies) {
            try {
                Expr source = values.read(copy.source);
                if (written.contains(values.find(copy.source))) {
                    source = saved(source);
                }
                Place phi = values.place(copy.phi);
                Origin origin = Origin.token(copy.phi.token);
                assignments.add(new Stmt.Assign(
                        phi,
                        NirValues.as(((Type.Numeric) phi.type()).scalar(), source, source.origin()),
                        Stmt.Assign.Form.PLAIN,
                        origin,
                        copy.phi.line));
                written.add(copy.phi);
            } catch (Malformed e) {
                shader.reportMissing(e.problem());
            }
        }
        assignments.forEach(this::add);
    }

    private Expr saved(Expr source) {
        Variable saved = new Variable(NirReader.SAVED, source.type(), Storage.TEMPORARY);
        add(new Stmt.Declare(saved, Origin.NONE));
        add(new Stmt.Assign(Place.of(saved), source, Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE));
        return new Expr.Load(Place.of(saved), Origin.NONE);
    }

    private void instruction(InstructionContext instruction, Origin origin) {
        OperationContext operation = instruction.action;
        int pointee = Derefs.pointee(operation);
        NirValue value = instruction.name == null ? null : values.find(instruction.name.getTokenIndex());
        if (instruction.name == null) {
            add(effect(operation, null, origin));
        } else if (pointee >= 0 && value != null && value.variable == null) {
            derefs.define(value, operation, pointee);
        } else {
            definition(instruction, values.get(instruction.name.getTokenIndex()), origin);
        }
    }

    private void definition(InstructionContext instruction, NirValue value, Origin origin) {
        if (value.variable == null) {
            throw new Malformed(DumpMessage.REDEFINED.at(tokens.span(origin), value.name));
        }
        Place target = values.place(value);
        Swizzle mask = instruction.mask == null
                ? null
                : NirValues.components(
                        tokens.text(instruction.mask.getTokenIndex()).substring(1));
        if (mask != null && instruction.sizes.isEmpty() && mask.fits(value.size)) {
            target = target.then(mask);
        }
        Expr result = expression(instruction.action, value, (Type.Numeric) target.type());
        boolean isPassive = instruction.action instanceof PhiContext || instruction.action instanceof UndefinedContext;
        value.isRemovable = !instruction.sizes.isEmpty() && (result != null || isPassive);
        if (result != null) {
            add(new Stmt.Assign(
                    target, result, Stmt.Assign.Form.PLAIN, Origin.token(instruction.name.getTokenIndex()), origin));
        } else if (!isPassive) {
            add(effect(instruction.action, target, origin));
        }
    }

    /** What an operation computes, or null if it is not just a computation. */
    private @Nullable Expr expression(OperationContext operation, NirValue value, Type.Numeric type) {
        Origin origin = Parsing.origin(operation);
        if (operation instanceof ConstantContext constant && type.rows() == value.size) {
            return AluLowering.literal(arithmetic.bits(constant, value), type, origin);
        } else if (operation instanceof IntrinsicContext intrinsic) {
            return intrinsics.value(intrinsic, type, origin);
        } else if (operation instanceof ArithmeticContext alu) {
            String name = tokens.text(alu.name.getTokenIndex());
            Opcode opcode = AluLowering.opcode(name);
            if (opcode != null) {
                return arithmetic.lower(alu, opcode, type, origin);
            }
            Callee.Intrinsic lookup = Intrinsics.known(name);
            List<Expr> operands = intrinsics.operands(alu.sources);
            return lookup == null || lookup.hasSideEffects()
                    ? new Expr.Unknown(operands, type, origin)
                    : new Expr.Builtin(lookup, operands, type, origin);
        }
        return null;
    }

    private Stmt effect(OperationContext operation, @Nullable Place result, Origin origin) {
        if (operation instanceof IntrinsicContext intrinsic) {
            // Up to version 18.1, intrinsics named their variables in place of taking derefs.
            String name = tokens.text(intrinsic.name.getTokenIndex());
            if (name.endsWith("_var") || name.startsWith("var_") || name.contains("_var_")) {
                add(opaque(origin));
            }
            return intrinsics.statement(intrinsic, result, origin);
        } else if (operation instanceof CallContext call) {
            // A callee reaches its arguments through casts, which its summary cannot tie to them.
            Callee callee = new Callee.Signature(
                    shader.nameFunction(call.name.getTokenIndex()),
                    Collections.nCopies(call.sources.size(), Type.UNKNOWN));
            return intrinsics.call(callee, call.sources, true, result, origin);
        } else if (operation instanceof ArithmeticContext unknown) {
            return intrinsics.call(
                    Opcodes.unknown(tokens.text(unknown.name.getTokenIndex())), unknown.sources, true, result, origin);
        }
        throw new Malformed(DumpMessage.UNFINISHED.at(tokens.span(origin)));
    }

    /** The list of variables is shared, and may still grow. */
    private Stmt opaque(Origin origin) {
        return new Stmt.Opaque(assignable, true, true, origin);
    }

    /** What was cut off may have read any value too. */
    private Stmt cut() {
        if (everything == null) {
            everything = Stream.concat(assignable.stream(), values.variables())
                    .distinct()
                    .toList();
        }
        return new Stmt.Opaque(everything, true, true, Origin.NONE);
    }

    private void add(Stmt statement) {
        values.scope().statements.add(statement);
    }
}
