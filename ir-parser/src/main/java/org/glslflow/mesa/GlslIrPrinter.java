package org.glslflow.mesa;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.listing.TypeNames;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Prints any shader as GLSL IR that {@link GlslIrReader} reads back. As in Mesa, a {@code switch} becomes a loop that
 * runs once. Unlike there, built-in functions are not expanded, and every variable has a name of its own.
 */
public final class GlslIrPrinter {
    /** Deeper code is not indented further, or the text of a long {@code else if} chain would be quadratic. */
    private static final int MAX_INDENT = 40;

    /** {@code statement} is the innermost that the line is part of; null in a function's header. */
    public record PrintedLine(String text, @Nullable Stmt statement) {}

    private final StringBuilder out = new StringBuilder();
    private final StringBuilder structures = new StringBuilder();
    private final RvaluePrinter rvalues = new RvaluePrinter(out, this::name, this::structName, index -> null);
    private final Map<Variable, String> names = new HashMap<>();
    private final Map<Type.Struct, String> structNames = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Set<Variable> declared = new HashSet<>();
    private final List<@Nullable Stmt> statementOfLine = new ArrayList<>();
    private @Nullable Stmt current;
    private int depth;
    /** Set by a {@code continue} that must first leave the loop that a {@code switch} became. */
    private @Nullable Variable continues;

    private GlslIrPrinter() {}

    public static String print(Shader shader) {
        GlslIrPrinter printer = new GlslIrPrinter();
        printer.out.append("(\n");
        Set<Variable> globals = new LinkedHashSet<>(shader.globals());
        Consumer<Variable> addGlobal = variable -> {
            if (!variable.storage().isLocal() && variable.storage() != Storage.UNKNOWN) {
                globals.add(variable);
            }
        };
        forEachVariable(shader.initializers(), addGlobal);
        shader.routines().forEach(routine -> forEachVariable(routine.body(), addGlobal));
        globals.forEach(printer::declare);
        printer.body(shader.initializers());
        shader.routines().forEach(printer::routine);
        return printer.structures + printer.out.toString() + ")\n";
    }

    /** Prints one function, with no declarations of what it uses. */
    public static List<PrintedLine> lines(Routine routine) {
        GlslIrPrinter printer = new GlslIrPrinter();
        printer.routine(routine);
        List<String> texts = printer.out.toString().lines().toList();
        return IntStream.range(0, texts.size())
                .mapToObj(i -> new PrintedLine(texts.get(i), printer.statementOfLine.get(i)))
                .toList();
    }

    private static void forEachVariable(List<Stmt> block, Consumer<Variable> visitor) {
        Consumer<Place> root = place -> Optional.ofNullable(place.variable()).ifPresent(visitor);
        Walk.statements(block, statement -> Walk.targets(statement).forEach(root));
        Walk.expressions(block, expression -> {
            if (expression instanceof Expr.Load load) {
                root.accept(load.place());
            }
        });
    }

    private void routine(Routine routine) {
        // A statement outside any function, as a fragment may have, is a routine with no name.
        line("( function " + (routine.name().isEmpty() ? unique("__statement") : routine.name()));
        depth++;
        line("(signature " + rvalues.type(routine.returnType()));
        depth++;
        line("(parameters");
        indented(() -> routine.parameters().forEach(this::declare));
        line(")");
        line("(");
        indented(() -> body(routine.body()));
        line("))");
        depth -= 2;
        line(")");
    }

    /** A temporary needs no declaration in our IR. */
    private void body(List<Stmt> body) {
        Walk.statements(body, statement -> {
            if (statement instanceof Stmt.Declare declare) {
                declared.add(declare.variable());
            }
        });
        forEachVariable(body, variable -> {
            if (variable.storage().isLocal() && !declared.contains(variable)) {
                declare(variable);
            }
        });
        body.forEach(this::statement);
    }

    private void statement(Stmt statement) {
        Stmt outer = current;
        current = statement;
        if (statement instanceof Stmt.Declare declare) {
            declare(declare.variable());
        } else if (statement instanceof Stmt.Assign assign) {
            assign(assign.target(), assign.value());
        } else if (statement instanceof Stmt.Call call) {
            call(call);
        } else if (statement instanceof Stmt.If branch) {
            branch(branch.condition(), () -> branch.then().forEach(this::statement), branch.otherwise());
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop);
        } else if (statement instanceof Stmt.Switch choice) {
            choice(choice);
        } else if (statement instanceof Stmt.Jump jump) {
            jump(jump.kind());
        } else if (statement instanceof Stmt.Return exit) {
            form("return", exit.value() == null ? List.of() : List.of(exit.value()));
        } else if (statement instanceof Stmt.Variant variant) {
            variant.active().forEach(this::statement);
        } else if (statement instanceof Stmt.Opaque opaque) {
            call(new Stmt.Call(
                    new Callee.Signature("__opaque", List.of()),
                    opaque.named().stream()
                            .<Stmt.Argument>map(named -> new Stmt.Argument.InOut(load(named)))
                            .toList(),
                    null,
                    Origin.NONE));
        }
        current = outer;
    }

    private void declare(Variable variable) {
        declared.add(variable);
        String mode = switch (variable.storage()) {
            case LOCAL, GLOBAL, UNKNOWN -> "";
            case TEMPORARY -> "temporary ";
            case IN_PARAMETER -> "in ";
            case OUT_PARAMETER -> "out ";
            case INOUT_PARAMETER -> "inout ";
            case INPUT -> "shader_in ";
            case UNIFORM -> "uniform ";
            case OUTPUT -> "shader_out ";
            case MEMORY, PAYLOAD -> "shader_storage ";
        };
        String precision = switch (variable.precision()) {
            case NONE -> "";
            case LOW -> "lowp ";
            case MEDIUM -> "mediump ";
            case HIGH -> "highp ";
        };
        String qualifiers = (variable.is(Variable.Trait.PRECISE) ? "precise " : "")
                + mode
                + precision
                + (variable.is(Variable.Trait.FLAT) ? "flat" : "");
        line("(declare (" + qualifiers + ") " + rvalues.type(variable.type()) + " " + name(variable) + ")");
    }

    /** A write mask is in ascending order, so the value is shuffled to match. */
    private void assign(Place target, Expr value) {
        Swizzle written = target.swizzle();
        if (written == null && target.type() instanceof Type.Numeric vector && !vector.isMatrix()) {
            written = Swizzle.identity(vector.rows());
        }
        indent().append("(assign  (")
                .append(written == null ? "" : Swizzle.ofMask(written.mask()))
                .append(") ");
        rvalues.path(target, target.path().size());
        out.append(' ');
        if (written == null || written.equals(Swizzle.ofMask(written.mask()))) {
            rvalues.print(value);
        } else {
            int[] order = IntStream.range(0, written.size())
                    .boxed()
                    .sorted(Comparator.comparing(written::get))
                    .mapToInt(i -> i)
                    .toArray();
            rvalues.swizzle(Swizzle.of(order), () -> rvalues.print(value));
        }
        out.append(")\n");
    }

    private void call(Stmt.Call call) {
        List<Expr> arguments = new ArrayList<>();
        for (Stmt.Argument argument : call.arguments()) {
            arguments.add(
                    argument instanceof Stmt.Argument.Out result
                            ? new Expr.Load(result.place(), Origin.NONE)
                            : Objects.requireNonNull(argument.read()));
        }
        String instruction =
                switch (call.callee() instanceof Callee.Intrinsic function ? function.kind() : BuiltinKind.OTHER) {
                    case EMIT_VERTEX -> "emit-vertex";
                    case END_PRIMITIVE -> "end-primitive";
                    case BARRIER, DEMOTE -> call.callee().name();
                    default -> null;
                };
        if (instruction != null && arguments.size() <= 1) {
            form(instruction, arguments.isEmpty() && instruction.contains("-") ? List.of(number(0)) : arguments);
            return;
        }
        indent().append("(call ").append(call.callee().name()).append(' ');
        if (call.result() != null) {
            rvalues.place(call.result());
        }
        out.append(" (");
        arguments.forEach(rvalues::print);
        out.append("))\n");
    }

    private void branch(Expr condition, Runnable then, List<Stmt> otherwise) {
        indent().append("(if ");
        rvalues.print(condition);
        out.append("(\n");
        indented(then);
        line(")");
        if (!otherwise.isEmpty()) {
            line("(");
            indented(() -> otherwise.forEach(this::statement));
        }
        line(otherwise.isEmpty() ? "())" : "))");
    }

    private void loop(Stmt.Loop loop) {
        Variable outer = continues;
        continues = null;
        line("(loop (");
        indented(() -> loop.body().forEach(this::statement));
        if (!loop.continuing().isEmpty()) {
            line(") continue (");
            indented(() -> loop.continuing().forEach(this::statement));
        }
        line("))");
        continues = outer;
    }

    /** Each case runs if its number is at least that of the case that matched. */
    private void choice(Stmt.Switch choice) {
        List<Stmt.Case> cases = choice.cases();
        Variable selector = temporary("switch_test", choice.selector());
        Variable entry = temporary(
                "switch_entry",
                number(IntStream.range(0, cases.size())
                        .filter(i -> cases.get(i).isDefault())
                        .findFirst()
                        .orElse(cases.size())));
        for (int i = 0; i < cases.size(); i++) {
            Expr number = number(i);
            cases.get(i)
                    .labels()
                    .forEach(label -> branch(
                            compare(Op.EQUAL, selector, label), () -> assign(Place.of(entry), number), List.of()));
        }
        Variable outer = continues;
        Variable flag = cases.stream().anyMatch(each -> mayContinue(each.body()))
                ? temporary("switch_continue", truth(false))
                : null;
        continues = flag;
        line("(loop (");
        depth++;
        for (int i = 0; i < cases.size(); i++) {
            List<Stmt> body = cases.get(i).body();
            branch(compare(Op.LESS_EQUAL, entry, number(i)), () -> body.forEach(this::statement), List.of());
        }
        line("break");
        depth--;
        line("))");
        continues = outer;
        if (flag != null) {
            branch(load(flag), () -> jump(Stmt.Jump.Kind.CONTINUE), List.of());
        }
    }

    private static boolean mayContinue(List<Stmt> block) {
        return block.stream()
                .anyMatch(statement -> statement instanceof Stmt.Jump jump
                        ? jump.kind() == Stmt.Jump.Kind.CONTINUE
                        : !(statement instanceof Stmt.Loop)
                                && Walk.blocks(statement).stream().anyMatch(GlslIrPrinter::mayContinue));
    }

    private void jump(Stmt.Jump.Kind kind) {
        if (kind == Stmt.Jump.Kind.CONTINUE && continues != null) {
            assign(Place.of(continues), truth(true));
            line("break");
            return;
        }
        line(
                switch (kind) {
                    case BREAK -> "break";
                    case CONTINUE -> "continue";
                    case DISCARD -> "(discard)";
                    case HALT -> "(call __halt ())";
                });
    }

    private Variable temporary(String name, Expr value) {
        Variable variable = new Variable(name, value.type(), Storage.TEMPORARY);
        declare(variable);
        assign(Place.of(variable), value);
        return variable;
    }

    private static Expr compare(Op op, Variable variable, Expr value) {
        return new Expr.Operation(op, List.of(load(variable), value), Type.BOOL, Origin.NONE);
    }

    private static Expr.Load load(Variable variable) {
        return new Expr.Load(Place.of(variable), Origin.NONE);
    }

    private static Expr number(int value) {
        return Expr.Literal.of(Constant.ofInteger(Scalar.INT, value));
    }

    private static Expr truth(boolean value) {
        return Expr.Literal.of(Constant.of(value));
    }

    private String name(Variable variable) {
        return names.computeIfAbsent(
                variable, key -> unique(variable.name().isEmpty() ? "parameter" : variable.name()));
    }

    private String unique(String wanted) {
        String name = wanted;
        for (int number = taken.size() + 1; !taken.add(name); number++) {
            name = wanted + "@" + number;
        }
        return name;
    }

    /** Defines a struct when it is first named, after those that its fields name. */
    private String structName(Type.Struct struct) {
        String name = structNames.get(struct);
        if (name == null) {
            name = unique(
                    struct.name().isEmpty() ? "#anon_struct" : struct.name().replace(' ', '_'));
            structNames.put(struct, name);
            String fields = struct.fields().stream()
                    .map(field -> "\t((" + rvalues.type(field.type()) + ")(" + field.name() + "))\n")
                    .collect(Collectors.joining());
            structures.append("(structure (%s) (%s) (%s) (\n%s))\n"
                    .formatted(
                            TypeNames.withoutAddress(name),
                            name,
                            struct.fields().size(),
                            fields));
        }
        return name;
    }

    private void form(String head, List<Expr> operands) {
        indent().append('(').append(head).append(operands.isEmpty() ? "" : " ");
        operands.forEach(rvalues::print);
        out.append(")\n");
    }

    private void indented(Runnable printing) {
        depth++;
        printing.run();
        depth--;
    }

    private void line(String text) {
        indent().append(text).append('\n');
    }

    /** Begins a line. */
    private StringBuilder indent() {
        statementOfLine.add(current);
        return out.append("  ".repeat(Math.min(depth, MAX_INDENT)));
    }
}
