package org.glslflow.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.config.Knob;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** How a host compiles one shader. The host fills it in, and it does not change afterwards. */
public final class Environment {
    /** How much of the text that is compiled we can see. */
    public enum Completeness {
        /** All of it, unless an include is missing. */
        WHOLE,
        /** All but some macros, if the shader has a version, an entry point and all its includes. */
        AS_IT_LOOKS,
        /** The host adds text, even if the shader looks complete. */
        ASSEMBLED
    }

    /** {@code severity} is the most that such problems get, and null hides them. */
    private record Tolerance(
            Predicate<Problem> applies, @Nullable Severity severity) {}

    private final List<Source> preludes = new ArrayList<>();
    private final List<Tolerance> tolerances = new ArrayList<>();
    private List<Source> leading = List.of();
    private Completeness completeness = Completeness.AS_IT_LOOKS;
    private @Nullable Version version;
    private Target target = Target.ANY;
    private Function<String, Knob.Freedom> macros = name -> Knob.Freedom.OPTION;
    private Function<String, @Nullable Source> chunks = path -> null;
    private boolean searchesForIncludes = true;
    private boolean dropsUnusedFunctions;
    private String caveat = "";
    private @Nullable RenderPass pass;

    Environment() {}

    Environment prelude(Source prelude) {
        preludes.add(prelude);
        return this;
    }

    /** What the host puts before the shader. Each stays the same object while its text does. */
    public List<Source> preludes() {
        return Collections.unmodifiableList(preludes);
    }

    Environment leading(List<Source> sources) {
        leading = List.copyOf(sources);
        return this;
    }

    /** Code of the author's that the host puts between the preludes and the shader. */
    public List<Source> leading() {
        return leading;
    }

    Environment completeness(Completeness value) {
        completeness = value;
        return this;
    }

    public Completeness completeness() {
        return completeness;
    }

    Environment language(@Nullable Version defaultVersion, Target api) {
        version = defaultVersion;
        target = api;
        return this;
    }

    /** Of a shader with no {@code #version}; null if that is not known. */
    public @Nullable Version version() {
        return version;
    }

    public Target target() {
        return target;
    }

    /** For problems that are none for this host. */
    Environment accepting(Predicate<Problem> problems) {
        return atMost(null, problems);
    }

    Environment atMost(@Nullable Severity severity, Predicate<Problem> problems) {
        tolerances.add(new Tolerance(problems, severity));
        return this;
    }

    /** Makes this one of several ways to compile the shader, whose errors are warnings that end with a remark. */
    Environment onlyAdvising(String remark) {
        caveat = " (" + remark + ")";
        return atMost(Severity.WARNING, problem -> true);
    }

    /** Null if the host accepts what the problem objects to. */
    public @Nullable Severity severityOf(Problem problem) {
        Severity severity = problem.kind().severity();
        for (Tolerance tolerance : tolerances) {
            if (tolerance.applies.test(problem)) {
                if (tolerance.severity == null) {
                    return null;
                }
                severity = severity.compareTo(tolerance.severity) < 0 ? tolerance.severity : severity;
            }
        }
        return severity;
    }

    /** What follows the text of each problem. It is empty unless another part compiles the same text in the usual way. */
    public String caveat() {
        return caveat;
    }

    Environment macros(Function<String, Knob.Freedom> freedoms) {
        macros = freedoms;
        return this;
    }

    Knob.Freedom freedomOf(String name) {
        return macros.apply(name);
    }

    Environment chunks(Function<String, @Nullable Source> library) {
        chunks = library;
        return this;
    }

    /** The code of the host's own library that an {@code #include} names, if it names any. */
    public @Nullable Source chunk(String path) {
        return chunks.apply(path);
    }

    Environment withRelativeIncludesOnly() {
        searchesForIncludes = false;
        return this;
    }

    /** False if an include's path counts from the including file, and from nowhere else. */
    public boolean searchesForIncludes() {
        return searchesForIncludes;
    }

    Environment droppingUnusedFunctions() {
        dropsUnusedFunctions = true;
        return this;
    }

    /** Whether a function that nothing names may be removed before its names are looked up. */
    public boolean dropsUnusedFunctions() {
        return dropsUnusedFunctions;
    }

    Environment pass(RenderPass value) {
        pass = value;
        return this;
    }

    /** Null unless the host draws the shader as one pass over the whole picture. */
    public @Nullable RenderPass pass() {
        return pass;
    }
}
