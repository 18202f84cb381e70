package org.glslflow.findings;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Tells the inactive branches that were never meant to compile here, so that their errors are no mistakes. */
final class ForeignBranches {
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(
            "\\b((float|half|int|uint|bool)[234](x[234])?|half(?=\\()|(RW)?Texture[23]D|SamplerState|cbuffer|SV_\\w+|namespace|template|typedef)\\b|::");
    /** Unity's compiler sets these, for HLSL. */
    private static final Pattern OTHER_COMPILER = Pattern.compile("SHADER_(API|TARGET)_\\w+");
    /** Whoever sets such a macro supplies the code that its branch names. */
    private static final Pattern HOOK = Pattern.compile("OVERRIDE_\\w+|\\w+_OVERRIDE");

    private static final Pattern PROSE = Pattern.compile("[\\w\\s.!?'\"]*");
    private static final Pattern ON_PURPOSE =
            Pattern.compile("(?i)/[/*].*\\b(deliberate|intentional|force|cause)\\w* .*\\berror");

    private ForeignBranches() {}

    /** Whether the branch around an error is in another language, or is prose or a slip on purpose, which do the work of an {@code #error}. */
    static boolean isNoGlsl(Unit unit, Source source, Location error, boolean isSyntaxError) {
        int line = source.inSource(error.range().start()).line();
        DirectiveTree.Branch branch = DirectiveTree.of(source.text()).branchAt(line);
        Range range = branch == null
                ? source.text().range()
                : Range.of(branch.opening().last() + 1, 0, branch.end(), 0);
        String code = source.text().slice(range).replaceAll("//.*", "");
        return ON_PURPOSE.matcher(source.text().line(line)).find()
                || (isSyntaxError && PROSE.matcher(code).matches())
                || OTHER_LANGUAGE
                        .matcher(code)
                        .results()
                        .anyMatch(word -> !unit.knobs().isDefined(word.group()));
    }

    /**
     * Whether the macros that reach an error are set only when another program compiles the shader.
     *
     * @param missingName the undeclared name that the error is about, unless it looks like a slip of a declared one
     */
    static boolean areForAnotherHost(Unit unit, Set<String> macros, String message, @Nullable String missingName) {
        List<Text> texts = Stream.of(
                        unit.preprocessed().sources().values(),
                        unit.plan().leading(),
                        List.of(unit.plan().root()))
                .flatMap(Collection::stream)
                .map(Source::text)
                .distinct()
                .toList();
        return macros.stream().anyMatch(OTHER_COMPILER.asMatchPredicate())
                || (missingName != null && macros.stream().anyMatch(HOOK.asMatchPredicate()))
                || unit.plan().part().host().meansAnotherHost(macros, message, missingName, texts);
    }
}
