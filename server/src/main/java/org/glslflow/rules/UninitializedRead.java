package org.glslflow.rules;

import java.util.StringJoiner;
import java.util.function.Consumer;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.initialization.UnsetPath;
import org.glslflow.initialization.UnsetRead;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A read of a component that some path leaves unset, once for each variable.
 *
 * <pre>
 * float sum;
 * for (int i = 0; i &lt; 4; i++) sum += weights[i]; // reported
 * </pre>
 */
final class UninitializedRead implements Rule {
    @Override
    public String code() {
        return "uninitialized-read";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (UnsetRead read : UnsetRead.in(subject.program(), subject.facts())) {
            if (!read.isLeftByCallee(subject.facts())) {
                reports.accept(withCure(subject, read, withPath(report(subject, read), subject, read.path())));
            }
        }
    }

    private Report report(Subject subject, UnsetRead read) {
        Origin origin = read.load().origin();
        Variable variable = read.cells().get(0).variable();
        int[] cells = read.cells().stream().mapToInt(Value::cell).sorted().toArray();
        Place part = subject.facts().ssa().layout().place(variable, cells);
        boolean isAlways = read.path().turns().isEmpty();
        // A temporary holds a call's result, and its name means nothing to the author.
        String name = variable.storage() == Storage.TEMPORARY
                ? subject.sourceMap().text(origin)
                : subject.spell(part != null ? part : read.load().place(), origin);
        return Report.warning(
                this, subject.mark(origin), "`" + name + (isAlways ? "` is" : "` may be") + " read before it is set");
    }

    /** Adds the decisions that leave the value unset, in order. If the host may never cause them, it becomes a hint. */
    static Report withPath(Report report, Subject subject, UnsetPath path) {
        Report explained = report;
        for (UnsetPath.Turn turn : path.turns()) {
            String text = "`" + subject.sourceMap().of(turn.routine()).text(turn.at()) + "`";
            String note = switch (turn.kind()) {
                case TRUE -> "when " + text + " is true";
                case FALSE -> "when " + text + " is false";
                case CASE -> "when " + text + " selects a case that does not set it";
                case NO_CASE -> "when " + text + " matches no case";
                case SKIPS_LOOP -> "before this loop has set it";
                case RETURNS -> "it is still unset at this return";
                case CALLS -> "this call leaves it unset";
            };
            explained = explained.withNote(new Report.Mark(turn.routine(), turn.at()), note);
        }
        return path.needsOddInput() ? explained.asHint().unlessOutOfRange(path.modes()) : explained;
    }

    private static Report withCure(Subject subject, UnsetRead read, Report report) {
        Value start = read.path().start();
        if (!(start.definition().statement() instanceof Stmt.Declare declaration)
                || !read.path().routine().equals(subject.routine().signature())) {
            return report;
        }
        String name = start.variable().name();
        Report declared =
                report.withNote(subject.mark(declaration.origin()), "`" + name + "` is declared here without a value");
        String zero = zeroOf(start.variable().type());
        boolean hasInitializer = subject.facts().references().of(start.variable()).assignments().stream()
                .anyMatch(site -> site.statement() instanceof Stmt.Assign assign
                        && assign.form() == Stmt.Assign.Form.INITIALIZER);
        return zero == null || hasInitializer
                ? declared
                : declared.withCure("Initialize `" + name + "` to " + zero, declaration.origin(), name + " = " + zero);
    }

    /** Null for what holds an array or a handle, which not every version can construct. */
    static @Nullable String zeroOf(Type type) {
        if (type instanceof Type.Numeric numeric) {
            return Spelling.of(new Constant.Components(numeric, new long[numeric.size()]));
        }
        if (!(type instanceof Type.Struct struct) || struct.name().isEmpty()) {
            return null;
        }
        StringJoiner constructor = new StringJoiner(", ", struct.name() + "(", ")");
        for (Type.Struct.Field field : struct.fields()) {
            String zero = zeroOf(field.type());
            if (zero == null) {
                return null;
            }
            constructor.add(zero);
        }
        return constructor.toString();
    }
}
