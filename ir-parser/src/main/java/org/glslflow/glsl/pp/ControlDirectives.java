package org.glslflow.glsl.pp;

import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.builtin.Extensions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Token;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** The directives that steer the compiler: {@code #version}, {@code #extension}, {@code #line} and {@code #pragma}. */
final class ControlDirectives {
    private ControlDirectives() {}

    static void version(Directive directive, Source source, boolean isInRoot, SegmentContext context) {
        // Some hosts let every included file repeat the line, and drop it.
        if (directive.hasHole() || (context.hasOwnVersion && !isInRoot)) {
            return;
        }
        if (context.hasOwnVersion) {
            context.report(PreprocessorMessage.VERSION_REPEATED, directive.name());
            return;
        }
        Version version = Version.parse(Token.spell(directive.operands()));
        if (context.language.isVersionForced()) {
            version = Objects.requireNonNull(context.language.version()).replacing(version);
        }
        if (version == null) {
            context.problems.add(
                    PreprocessorMessage.UNKNOWN_VERSION.at(directive.span(), Token.spell(directive.operands())));
            return;
        }

        if (isInRoot && context.progress.compareTo(State.Progress.NOTHING) > 0) {
            context.report(PreprocessorMessage.VERSION_NOT_FIRST, directive.name());
        } else if (isInRoot && isEs3(version) && !isEmbedded(source) && context.conditional == null) {
            context.isPositional = true;
            if (context.line > 0) {
                context.report(PreprocessorMessage.VERSION_NOT_ON_FIRST_LINE, directive.name());
            }
        }
        Version compiled = context.language.conventions().versions().apply(version);
        if (compiled == null || (context.language.target() == Target.VULKAN && !suitsVulkan(compiled))) {
            context.problems.add(PreprocessorMessage.VERSION_NOT_ON_TARGET.at(directive.span(), version));
        }
        context.language = context.language.withVersion(compiled != null ? compiled : version);
        context.hasOwnVersion = true;
    }

    private static boolean suitsVulkan(Version version) {
        return version.isEs() ? version.number() >= 310 : version.profile() == Version.Profile.CORE;
    }

    private static boolean isEs3(@Nullable Version version) {
        return version != null && version.isEs() && version.number() >= 300;
    }

    /** Hosts trim a shader that starts on the line after its opening quote. */
    static boolean isEmbedded(Source source) {
        return !source.covers(new Position(0, 0));
    }

    static void extension(Directive directive, boolean isInRoot, SegmentContext context) {
        Token name = directive.identifier(0, "an extension's name", context);
        if (name == null || directive.hasHole()) {
            return;
        }
        String behavior = directive.near(2).text();
        if (!directive.has(1, ":")
                || !Set.of("require", "enable", "warn", "disable").contains(behavior)) {
            context.report(
                    PreprocessorMessage.EXPECTED,
                    directive.near(directive.has(1, ":") ? 2 : 1),
                    "`: require`, `: enable`, `: warn` or `: disable`");
            return;
        }
        directive.requireEnd(3, context);
        if (isInRoot && context.language.target() != Target.VULKAN && context.progress == State.Progress.CODE) {
            context.report(
                    context.language.isEs()
                            ? PreprocessorMessage.EXTENSION_TOO_LATE
                            : PreprocessorMessage.EXTENSION_TOO_LATE_FOR_MESA,
                    directive.name());
        }
        if (!name.is("all")) {
            set(name, behavior, context);
        } else if (behavior.equals("disable") || behavior.equals("warn")) {
            Language language = context.language;
            Set<String> on = behavior.equals("warn") ? Set.copyOf(Extensions.names(language)) : Set.of();
            context.language = language.withExtensions(on);
        } else {
            context.report(PreprocessorMessage.ALL_EXTENSIONS, name);
        }
    }

    private static void set(Token name, String behavior, SegmentContext context) {
        boolean enables = !behavior.equals("disable");
        boolean requires = behavior.equals("require");
        if (enables && !Extensions.isKnown(name.text())) {
            context.report(
                    requires ? PreprocessorMessage.UNKNOWN_EXTENSION_REQUIRED : PreprocessorMessage.UNKNOWN_EXTENSION,
                    name,
                    name.text());
        } else if (enables && !canEnable(name.text(), context.language)) {
            if (!requires) {
                return;
            }
            context.report(PreprocessorMessage.UNAVAILABLE_EXTENSION, name, name.text());
        }
        context.language = enables
                ? Extensions.enable(context.language, name.text())
                : context.language.withExtension(name.text(), false);
    }

    /** Vulkan's shaders are compiled by glslang, which enables any extension that it knows in any version. */
    private static boolean canEnable(String extension, Language language) {
        return language.target() == Target.VULKAN || Extensions.isAvailable(extension, language);
    }

    static void line(Directive directive, int nextLine, SegmentContext context) {
        if (directive.hasHole()) {
            return;
        }
        Condition operands = new Condition(directive.name(), directive.operands(), context);
        long number = operands.expression();
        long file =
                operands.hasMore() ? operands.expression() : context.numbering().file();
        operands.requireEnd();
        // Before 3.30, the number is that of the directive's own line.
        Version version = context.language.version();
        int lag = version != null && !version.isEs() && version.number() < 330 ? 1 : 0;
        context.isPositional = true;
        context.changed.put(Binding.NUMBERING, new Binding.Numbering(number + lag - nextLine, file));
    }

    static void pragma(Directive directive, Source source, boolean isInsideChunk, SegmentContext context) {
        Version version = context.language.version();
        if (directive.has(0, "once")) {
            context.changed.put(source.uri().toString(), new Binding.Once());
        } else if (isInsideChunk && (directive.has(0, "debug") || directive.has(0, "optimize"))) {
            context.report(
                    PreprocessorMessage.PRAGMA_IN_FUNCTION,
                    directive.near(0),
                    directive.near(0).text());
        } else if (directive.has(0, "STDGL")
                && directive.has(1, "invariant")
                && directive.has(3, "all")
                && context.language.stage() == Stage.FRAGMENT
                && isEs3(version)) {
            context.report(PreprocessorMessage.INVARIANT_IN_FRAGMENT, directive.near(1));
        }
    }
}
