package org.glslflow.workspace;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ec4j.core.EditorConfigLoader;
import org.ec4j.core.PropertyTypeRegistry;
import org.ec4j.core.Resource;
import org.ec4j.core.ResourcePropertiesService;
import org.ec4j.core.model.Version;
import org.ec4j.core.parser.ErrorHandler;
import org.glslflow.workspace.FormatSettings.Braces;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Reads the keys of {@code .editorconfig} and {@code .clang-format} that the formatter has a setting for. The files belong
 * to other tools, which report their mistakes, so what cannot be read says nothing.
 */
public final class StyleFiles {
    private static final List<String> CLANG_FORMAT_NAMES = List.of(".clang-format", "_clang-format");

    private StyleFiles() {}

    /** An {@code .editorconfig} comes first, because it can single out shaders. */
    public static FormatSettings of(URI uri) {
        Path file = Workspace.path(uri);
        return file == null ? FormatSettings.DEFAULT : editorConfig(file).or(clangFormat(file.getParent()));
    }

    private static FormatSettings editorConfig(Path file) {
        Map<String, String> keys = new HashMap<>();
        try {
            ResourcePropertiesService.builder()
                    .loader(EditorConfigLoader.of(
                            Version.CURRENT, PropertyTypeRegistry.default_(), ErrorHandler.IGNORING))
                    .build()
                    .queryProperties(Resource.Resources.ofPath(file, StandardCharsets.ISO_8859_1))
                    .getProperties()
                    .forEach((name, key) -> keys.put(name, lowerCase(key.getSourceValue())));
        } catch (IOException | RuntimeException e) {
            return FormatSettings.DEFAULT;
        }
        String size = keys.get("tab".equals(keys.get("indent_size")) ? "tab_width" : "indent_size");
        String width = keys.get("max_line_length");
        return new FormatSettings(
                "tab".equals(keys.get("indent_style")) ? "\t" : spaces(size),
                null,
                width("off".equals(width) ? "0" : width));
    }

    /** The nearest file in a folder or above it. */
    private static FormatSettings clangFormat(@Nullable Path folder) {
        if (folder == null) {
            return FormatSettings.DEFAULT;
        }
        for (String name : CLANG_FORMAT_NAMES) {
            String text = Disk.read(folder.resolve(name));
            if (text != null) {
                return clangFormat(keysForC(text), folder);
            }
        }
        return clangFormat(folder.getParent());
    }

    private static FormatSettings clangFormat(Map<String, String> keys, Path folder) {
        if ("true".equals(keys.get("DisableFormat"))) {
            return FormatSettings.DEFAULT;
        }
        FormatSettings base = switch (keys.getOrDefault("BasedOnStyle", "")) {
            case "inheritparentconfig" -> clangFormat(folder.getParent());
            case "llvm", "google", "chromium" -> new FormatSettings("  ", Braces.SAME_LINE, 80);
            case "mozilla" -> new FormatSettings("  ", null, 80);
            case "gnu" -> new FormatSettings("  ", null, 79);
            case "webkit" -> new FormatSettings("    ", null, FormatSettings.MOST_WIDTH);
            case "microsoft" -> new FormatSettings("    ", Braces.NEXT_LINE, 120);
            default -> FormatSettings.DEFAULT;
        };
        boolean usesTabs = !List.of("never", "false").contains(keys.getOrDefault("UseTab", "never"));
        FormatSettings stated = new FormatSettings(
                        usesTabs ? "\t" : spaces(keys.get("IndentWidth")), null, width(keys.get("ColumnLimit")))
                .or(base);
        // The other styles place some braces one way and some the other, which a file's own braces tell best.
        Braces braces = switch (keys.getOrDefault("BreakBeforeBraces", "")) {
            case "" -> base.braces();
            case "attach" -> Braces.SAME_LINE;
            case "allman" -> Braces.NEXT_LINE;
            default -> null;
        };
        return new FormatSettings(stated.indent(), braces, stated.width());
    }

    /** Those of the section for all languages, and over them those for C++, as which clang-format reads a shader. */
    private static Map<String, String> keysForC(String yaml) {
        Map<String, String> keys = new HashMap<>();
        try {
            Load loader =
                    new Load(LoadSettings.builder().setAllowDuplicateKeys(true).build());
            for (Object document : loader.loadAllFromString(yaml)) {
                if (document instanceof Map<?, ?> section
                        && (section.get("Language") == null || "Cpp".equals(section.get("Language")))) {
                    section.forEach((key, value) -> {
                        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
                            keys.put(String.valueOf(key), lowerCase(value));
                        }
                    });
                }
            }
        } catch (YamlEngineException e) {
            return Map.of();
        }
        return keys;
    }

    private static @Nullable String spaces(@Nullable String count) {
        int number = number(count);
        return number < 1 || number > FormatSettings.WIDEST_INDENT ? null : " ".repeat(number);
    }

    /** Zero stands for no limit. */
    private static @Nullable Integer width(@Nullable String columns) {
        int number = number(columns);
        if (number < 0) {
            return null;
        }
        return number == 0 ? FormatSettings.MOST_WIDTH : Math.max(FormatSettings.LEAST_WIDTH, number);
    }

    private static int number(@Nullable String text) {
        return text != null && text.matches("\\d{1,6}") ? Integer.parseInt(text) : -1;
    }

    private static String lowerCase(@Nullable Object value) {
        return String.valueOf(value).toLowerCase(Locale.ROOT);
    }
}
