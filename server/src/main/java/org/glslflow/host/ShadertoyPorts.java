package org.glslflow.host;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Authors take their Shadertoy shaders to other programs, and keep the branches for those in the text. */
final class ShadertoyPorts {
    private static final Pattern NAMES_HOST =
            Pattern.compile("(?i).*(shader_?toy|standalone|sandbox|fragmentarium|bonzomatic|kodelife|synthclipse).*");
    /** The site declares the uniforms and the {@code main}, so nobody need define those. */
    private static final Pattern OWN_INTERFACE = Pattern.compile(
            "(?m)^[^/\\n]*\\b(uniform\\s+\\w+\\s+\\w+[^;\\n]*;|define\\s+i(Resolution|Time|Mouse)\\b|void\\s+main\\s*\\()");

    private static final Pattern ENTRY_POINT = Pattern.compile("(?m)^\\s*void\\s+mainImage\\b");
    /** Other players name their uniforms as the site does. It once had {@code iGlobalTime} itself, so that is a leftover. */
    private static final Pattern UNIFORM = Pattern.compile("i(?!Global)[A-Z]\\w*");

    /** The inputs that other programs most often lack. */
    private static final Pattern INPUT = Pattern.compile("i(Mouse|Date|Channel\\w+)");

    private ShadertoyPorts() {}

    /** Whether a shader that came from the site has an input's code under a macro that it does not offer, to switch it off. */
    static boolean isLeftBehind(Set<String> macros, String missingName, List<Text> texts) {
        return INPUT.matcher(missingName).matches()
                && macros.stream().anyMatch(macro -> isSetFromOutside(macro, texts));
    }

    /** See {@link Host#meansAnotherHost}. */
    static boolean isPort(Set<String> macros, @Nullable String missingName, List<Text> texts) {
        boolean namesHost = macros.stream()
                .anyMatch(macro -> NAMES_HOST.matcher(macro).matches()
                        || texts.stream().anyMatch(text -> guardsInterface(macro, text)));
        return namesHost
                || (missingName != null
                        && (UNIFORM.matcher(missingName).matches()
                                || macros.stream().anyMatch(macro -> isSetFromOutside(macro, texts))));
    }

    /** Whether a group that tests a macro has another program's interface, or the text's only entry point. */
    private static boolean guardsInterface(String macro, Text text) {
        boolean hasOneEntry = ENTRY_POINT.matcher(text.toString()).results().count() == 1;
        for (DirectiveTree.Branch branch : DirectiveTree.of(text).branches()) {
            if (Stream.iterate(branch, Objects::nonNull, DirectiveTree.Branch::previous)
                    .anyMatch(test -> test.opening().directive().words().contains(macro))) {
                String code = text.slice(Range.of(branch.opening().last() + 1, 0, branch.end(), 0));
                if (OWN_INTERFACE.matcher(code).find()
                        || (hasOneEntry && ENTRY_POINT.matcher(code).find())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An option of the author's has a {@code #define}, if only in a comment. */
    private static boolean isSetFromOutside(String macro, List<Text> texts) {
        Pattern definition = Pattern.compile("define\\s+" + macro + "\\b");
        return texts.stream()
                .noneMatch(text -> definition.matcher(text.toString()).find());
    }
}
