package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.RecognitionException;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Opcode;
import org.glslflow.listing.Parsing;
import org.glslflow.listing.Section;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** Reads one shader of GLSL IR. An instruction that is malformed or cut off becomes opaque, and the rest is kept. */
public final class GlslIrReader {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final GlslIrTypes types;
    private final GlslIrVariables variables;
    private final Signatures functions;
    private final Rvalues rvalues;
    private final List<Origin> regions = new ArrayList<>();
    private @Nullable Problem error;

    private Locals locals;
    private @Nullable String function;
    private @Nullable List<Variable> reachable;
    private int loopDepth;

    private GlslIrReader(DumpTokens tokens) {
        this.tokens = tokens;
        occurrences = new Occurrences(tokens);
        types = new GlslIrTypes(tokens);
        variables = new GlslIrVariables(tokens, occurrences, types);
        functions = new Signatures(tokens, occurrences, variables, types);
        rvalues = new Rvalues(tokens, occurrences, types);
        locals = new Locals(tokens, occurrences, variables);
    }

    public static Listing read(Section section) {
        DumpTokens tokens = GlslIrScanner.scan(section);
        GlslIrReader reader = new GlslIrReader(tokens);
        Shader shader = reader.shader();
        return new Listing(
                tokens,
                shader,
                reader.occurrences,
                reader.regions,
                reader.error,
                new GlslIrEditor(tokens, reader.occurrences));
    }

    private Shader shader() {
        int tooDeep = GlslIrScanner.tooDeep(tokens);
        if (tooDeep >= 0) {
            report(DumpMessage.TOO_DEEP.at(tokens.span(tooDeep), Listing.MAX_DEPTH));
            return Listing.NOTHING;
        }
        GlslIrParser parser = Parsing.parser(
                GlslIrParser::new, tokens, RULE_instruction, start -> GlslIrScanner.endOfList(tokens, start));
        try {
            ShaderContext syntax = parser.shader();
            syntax.structures.forEach(types::define);
            Shader shader = topLevel(syntax.list == null ? syntax.bare : syntax.list.instructions);
            int next = parser.getCurrentToken().getTokenIndex();
            if (next < tokens.size() || (syntax.list != null && syntax.list.end.getType() == EOF)) {
                unexpected(next);
            }
            return shader;
        } catch (RecognitionException e) {
            unexpected(e);
            return Listing.NOTHING;
        }
    }

    private Shader topLevel(List<InstructionContext> instructions) {
        IdentityHashMap<InstructionContext, List<Signatures.Declared>> signatures = new IdentityHashMap<>();
        for (InstructionContext instruction : instructions) {
            if (instruction.exception == null && instruction instanceof DeclareContext declare) {
                variables.declareGlobal(declare.variable);
            } else if (instruction.exception == null && instruction instanceof FunctionContext declared) {
                signatures.put(instruction, functions.declare(declared));
            }
        }
        List<Stmt> initializers = new ArrayList<>();
        List<Routine> routines = new ArrayList<>();
        for (InstructionContext instruction : instructions) {
            List<Signatures.Declared> overloads = signatures.get(instruction);
            if (overloads != null) {
                regions.add(Parsing.origin(instruction));
                overloads.forEach(overload -> routine(overload, routines));
                if (((FunctionContext) instruction).end.getType() == EOF) {
                    unexpected(tokens.size());
                }
                function = null;
            } else if (instruction.exception != null || !(instruction instanceof DeclareContext)) {
                enter(null).read(instruction);
                initializers.addAll(hoistedDeclarations());
                instruction(instruction, initializers);
            }
        }
        return new Shader(List.copyOf(variables.globals()), initializers, routines);
    }

    private void routine(Signatures.Declared declared, List<Routine> routines) {
        SignatureContext syntax = declared.syntax();
        String name = declared.signature().name();
        enter(name).read(declared.parameters(), syntax.body);
        List<Stmt> body = hoistedDeclarations();
        body.addAll(block(syntax.body));
        if (!body.isEmpty() || name.equals(Routine.MAIN)) {
            List<Variable> parameters =
                    declared.parameters().stream().map(GlslIrVariables::of).toList();
            routines.add(new Routine(
                    declared.signature(),
                    types.of(syntax.result),
                    parameters,
                    body,
                    Routine.Role.entryPointIf(name.equals(Routine.MAIN)),
                    Parsing.origin(syntax)));
        }
    }

    private Locals enter(@Nullable String name) {
        function = name;
        reachable = null;
        locals = new Locals(tokens, occurrences, variables);
        return locals;
    }

    private List<Stmt> hoistedDeclarations() {
        List<Stmt> declarations = new ArrayList<>();
        locals.hoisted().forEach(variable -> declarations.add(new Stmt.Declare(variable, Origin.NONE)));
        return declarations;
    }

    private List<Stmt> block(@Nullable BlockContext block) {
        if (block == null) {
            return List.of();
        }
        List<Stmt> statements = new ArrayList<>(block.instructions.size());
        block.instructions.forEach(instruction -> instruction(instruction, statements));
        if (block.end.getType() == EOF) {
            unexpected(tokens.size());
            statements.add(opaque(Origin.NONE));
        }
        return statements;
    }

    private void instruction(InstructionContext instruction, List<Stmt> out) {
        Origin origin = Parsing.origin(instruction);
        try {
            if (instruction.exception != null) {
                unexpected(instruction.exception);
                out.add(opaque(origin));
            } else if (instruction instanceof DeclareContext declare) {
                Variable variable = rvalues.variable(declare.variable.name);
                if (variable.storage().isLocal() && !locals.hoisted().contains(variable)) {
                    out.add(new Stmt.Declare(variable, Parsing.origin(declare.variable.name)));
                }
            } else if (instruction instanceof LoopContext loop) {
                loop(loop, origin, out);
            } else {
                out.add(statement(instruction, origin));
            }
        } catch (Malformed e) {
            report(e.problem());
            out.add(opaque(origin));
        }
    }

    private Stmt statement(InstructionContext instruction, Origin origin) {
        if (instruction instanceof AssignContext assign) {
            return assignment(assign, origin);
        } else if (instruction instanceof IfContext branch) {
            regions.add(origin);
            return new Stmt.If(rvalues.lower(branch.condition), block(branch.then), block(branch.otherwise), origin);
        } else if (instruction instanceof CallContext call) {
            Place result = call.result == null ? null : rvalues.place(call.result);
            return functions.call(call.name.start.getTokenIndex(), rvalues.lowerAll(call.arguments), result, origin);
        } else if (instruction instanceof ReturnContext exit) {
            return new Stmt.Return(exit.value == null ? null : rvalues.lower(exit.value), origin);
        } else if (instruction instanceof DiscardContext discard) {
            Stmt jump = new Stmt.Jump(Stmt.Jump.Kind.DISCARD, origin);
            return discard.condition == null
                    ? jump
                    : new Stmt.If(rvalues.lower(discard.condition), List.of(jump), List.of(), origin);
        } else if (instruction instanceof EffectContext effect) {
            Opcode opcode = Objects.requireNonNull(Rvalues.OPCODES.find(tokens.text(effect.name.getTokenIndex())));
            List<Stmt.Argument> stream =
                    effect.stream == null ? List.of() : List.of(new Stmt.Argument.In(rvalues.lower(effect.stream)));
            return new Stmt.Call(opcode.function(), stream, null, origin);
        } else if (instruction instanceof JumpContext && loopDepth > 0) {
            return new Stmt.Jump(
                    tokens.kind(origin.start()) == BREAK ? Stmt.Jump.Kind.BREAK : Stmt.Jump.Kind.CONTINUE, origin);
        } else if (instruction instanceof JumpContext) {
            throw new Malformed(DumpMessage.OUTSIDE_LOOP.at(tokens.span(origin), tokens.text(origin)));
        }
        unexpected(instruction instanceof FunctionContext ? origin.start() + 1 : origin.start());
        return opaque(origin);
    }

    /** The value is packed: it has one component for each in the mask. */
    private Stmt assignment(AssignContext assign, Origin origin) {
        Place target = masked(rvalues.place(assign.target), assign);
        Expr value = rvalues.lower(assign.value);
        if (assign.condition != null) {
            Expr old = new Expr.Load(masked(rvalues.place(assign.target), assign), Origin.NONE);
            value = new Expr.Operation(
                    Op.SELECT, List.of(rvalues.lower(assign.condition), value, old), target.type(), origin);
        }
        return new Stmt.Assign(target, value, Stmt.Assign.Form.PLAIN, Parsing.origin(assign.target), origin);
    }

    private Place masked(Place target, AssignContext assign) {
        // Only a vector's mask means anything, though Mesa prints one for samplers and for some matrices too.
        boolean isVector = target.type() instanceof Type.Numeric numeric && !numeric.isMatrix();
        if (assign.mask == null || !(isVector || target.type().equals(Type.UNKNOWN))) {
            return target;
        }
        int mask =
                rvalues.components(assign.mask.getTokenIndex(), target.type()).mask();
        boolean isFull = target.type() instanceof Type.Numeric vector && Integer.bitCount(mask) == vector.rows();
        return isFull ? target : target.then(Swizzle.ofMask(mask));
    }

    /** The comparison that ends a counted loop is not printed, so its counter takes values that are not understood. */
    private void loop(LoopContext loop, Origin origin, List<Stmt> out) {
        regions.add(origin);
        loopDepth++;
        List<Stmt> body = new ArrayList<>(block(loop.body));
        List<Stmt> continuing = new ArrayList<>(block(loop.continuing));
        loopDepth--;
        LoopControlContext control = loop.control;
        if (control != null && (control.counter != null || control.reference != null)) {
            out.add(count(control));
            continuing.add(count(control));
            Expr goesOn =
                    new Expr.Unknown(List.of(new Expr.Load(counter(control), Origin.NONE)), Type.BOOL, Origin.NONE);
            body.add(
                    0,
                    new Stmt.If(
                            goesOn, List.of(), List.of(new Stmt.Jump(Stmt.Jump.Kind.BREAK, Origin.NONE)), Origin.NONE));
        }
        out.add(new Stmt.Loop(body, continuing, origin));
    }

    private Stmt count(LoopControlContext control) {
        Place counter = counter(control);
        List<Expr> operands = new ArrayList<>(List.of(new Expr.Load(counter(control), Origin.NONE)));
        Walk.expressions(new Expr.Unknown(rvalues.lowerAll(control.bounds), Type.UNKNOWN, Origin.NONE), bound -> {
            if (bound instanceof Expr.Load load && load.place().root() instanceof Variable read) {
                operands.add(new Expr.Load(Place.of(read), Origin.NONE));
            }
        });
        return new Stmt.Assign(
                counter,
                new Expr.Unknown(operands, counter.type(), Origin.NONE),
                Stmt.Assign.Form.PLAIN,
                Origin.NONE,
                Origin.NONE);
    }

    private Place counter(LoopControlContext control) {
        return control.counter != null
                ? Place.of(rvalues.variable(control.counter.name))
                : rvalues.place(control.reference);
    }

    private Stmt opaque(Origin origin) {
        if (reachable == null) {
            reachable = locals.reachable();
        }
        return new Stmt.Opaque(reachable, true, true, origin);
    }

    private void unexpected(RecognitionException e) {
        unexpected(e.getOffendingToken().getTokenIndex());
    }

    /** A last token that is not a parenthesis may be half of a word. */
    private void unexpected(int token) {
        int last = tokens.size() - 1;
        if (token < last || (token == last && tokens.kind(last) == CLOSE)) {
            report(DumpMessage.UNEXPECTED.at(tokens.span(token), tokens.text(token)));
        } else {
            report(
                    function == null
                            ? DumpMessage.CUT_OFF.at(tokens.span(last))
                            : DumpMessage.CUT_OFF_IN_FUNCTION.at(tokens.span(last), function));
        }
    }

    private void report(Problem problem) {
        error = error == null ? problem : error;
    }
}
