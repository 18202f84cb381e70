package org.glslflow.workspace;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.glslflow.host.Channel;
import org.glslflow.host.Host;
import org.glslflow.host.Hosts;
import org.glslflow.origin.Severity;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads {@code glslflow.json}, whose paths and patterns are relative to its own folder. */
public final class SettingsReader {
    private static final int FORMAT_VERSION = 1;
    private static final List<Optional<Severity>> LEVELS = List.of(
            Optional.empty(),
            Optional.of(Severity.HINT),
            Optional.of(Severity.INFO),
            Optional.of(Severity.WARNING),
            Optional.of(Severity.ERROR));

    private final Path folder;
    private final Predicate<String> isCode;
    private final List<Settings.Mistake> mistakes = new ArrayList<>();
    private final Map<String, Json> unread = new LinkedHashMap<>();

    private SettingsReader(Path folder, Predicate<String> isCode) {
        this.folder = folder;
        this.isCode = isCode;
    }

    /** Takes any word for a finding's code. One that is none has no effect. */
    public static Settings read(Text text, Path folder) {
        return read(text, folder, code -> true);
    }

    public static Settings read(Text text, Path folder, Predicate<String> isCode) {
        return new SettingsReader(folder, isCode).settings(text);
    }

    private Settings settings(Text text) {
        List<Json> entries = children(Json.parse(text.toString(), mistakes::add), Json.Shape.OBJECT);
        boolean isMalformed = !mistakes.isEmpty();
        for (Json member : entries) {
            if (unread.put(member.name(), member) != null) {
                mistake(member.nameRange(), "`" + member.name() + "` is set twice");
            }
        }
        take("$schema");
        Json version = take("formatVersion");
        if (version != null && !version.text().equals(Integer.toString(FORMAT_VERSION))) {
            mistake(version.range(), "this release reads format version " + FORMAT_VERSION);
        }
        List<Path> includeFolders = paths(take("include"));
        Map<String, String> defines = defines(take("defines"));
        Map<String, Map<String, String>> variants = members(take("variants"), this::defines);
        Api target = oneOf(take("target"), Api.ALL, Api::id);
        Version defaultVersion = version(take("defaultVersion"));
        Version glslVersion = version(take("glslVersion"));
        Map<Globs, Stage> stages = new LinkedHashMap<>();
        members(take("stages"), stage -> oneOf(stage, List.of(Stage.values()), each -> each.suffix))
                .forEach((pattern, stage) -> stages.put(new Globs(folder, List.of(pattern)), stage));
        Host host = oneOf(take("dialect"), Hosts.ALL, each -> each.id);
        List<Path> preludes = paths(take("preludes"));
        Map<String, Optional<Severity>> rules = members(take("rules"), this::level);
        Globs excluded = new Globs(folder, elements(take("exclude"), this::string));
        List<List<Path>> programs = elements(take("programs"), this::paths);
        Map<Globs, RunSettings> run = new LinkedHashMap<>();
        members(take("run"), this::run)
                .forEach((pattern, inputs) -> run.put(new Globs(folder, List.of(pattern)), inputs));
        FormatSettings format = format(take("format"));
        unread.forEach((name, member) -> mistake(member.nameRange(), "there is no setting `" + name + "`"));
        return new Settings(
                folder.resolve(Settings.FILE_NAME),
                includeFolders,
                defines,
                variants,
                target,
                defaultVersion,
                glslVersion,
                stages,
                host,
                preludes,
                rules,
                excluded,
                programs,
                run,
                format,
                List.copyOf(mistakes),
                isMalformed);
    }

    private @Nullable Json take(String name) {
        return unread.remove(name);
    }

    private List<Json> children(@Nullable Json value, Json.Shape shape) {
        if (value != null && value.shape() != shape) {
            mistake(value.range(), "expected an " + lowerCase(shape));
        }
        return value != null && value.shape() == shape ? value.children() : List.of();
    }

    @FunctionalInterface
    private interface Reader<T> {
        /** Null after a mistake. */
        @Nullable
        T read(Json value);
    }

    private <T> Map<String, T> members(@Nullable Json object, Reader<T> reader) {
        Map<String, T> members = new LinkedHashMap<>();
        for (Json member : children(object, Json.Shape.OBJECT)) {
            Optional.ofNullable(reader.read(member)).ifPresent(value -> members.put(member.name(), value));
        }
        return members;
    }

    private <T> List<T> elements(@Nullable Json array, Reader<T> reader) {
        List<T> elements = new ArrayList<>();
        for (Json element : children(array, Json.Shape.ARRAY)) {
            Optional.ofNullable(reader.read(element)).ifPresent(elements::add);
        }
        return elements;
    }

    private @Nullable String string(@Nullable Json value) {
        if (value != null && value.shape() != Json.Shape.STRING) {
            return mistake(value.range(), "expected a string");
        }
        return value == null ? null : value.text();
    }

    private List<Path> paths(@Nullable Json array) {
        return elements(array, element -> {
            Path path = path(element);
            return path == null || Files.exists(path)
                    ? path
                    : mistake(element.range(), "`" + element.text() + "` does not exist");
        });
    }

    private @Nullable Path path(Json value) {
        String name = string(value);
        try {
            return name == null ? null : folder.resolve(name).normalize();
        } catch (InvalidPathException e) {
            return mistake(value.range(), "this is not a path");
        }
    }

    private RunSettings run(Json object) {
        Map<String, Json> entries = members(object, entry -> entry);
        Json size = entries.remove("size");
        List<Integer> sides = elements(size, side -> number(side, 1, 999_999_999, ""));
        Json time = entries.remove("time");
        RunSettings run = new RunSettings(
                size == null
                        ? null
                        : sides.size() == 2 ? sides : mistake(size.range(), "expected a width and a height"),
                time == null ? null : real(time),
                oneOf(entries.remove("mesh"), List.of(RunSettings.Mesh.values()), SettingsReader::lowerCase),
                members(entries.remove("uniforms"), this::reals),
                members(entries.remove("textures"), this::texture),
                members(
                        entries.remove("attributes"),
                        part -> oneOf(part, List.of(RunSettings.MeshPart.values()), SettingsReader::lowerCase)),
                members(entries.remove("holes"), this::string));
        entries.forEach((name, entry) -> mistake(entry.nameRange(), "there is no run setting `" + name + "`"));
        return run;
    }

    private @Nullable Double real(Json value) {
        if (value.shape() == Json.Shape.BOOLEAN) {
            return value.text().equals("true") ? 1.0 : 0.0;
        }
        return value.shape() == Json.Shape.NUMBER
                ? Double.valueOf(value.text())
                : mistake(value.range(), "expected a number");
    }

    private @Nullable List<Double> reals(Json value) {
        List<Json> all = value.shape() == Json.Shape.ARRAY ? value.children() : List.of(value);
        List<Double> numbers =
                all.stream().map(this::real).filter(Objects::nonNull).toList();
        return numbers.isEmpty() || numbers.size() < all.size() ? null : numbers;
    }

    /** A path, or an object with one. A file that is missing is not left out, so that running the shader says so. */
    private RunSettings.@Nullable TextureFile texture(Json value) {
        Map<String, Json> entries =
                value.shape() == Json.Shape.OBJECT ? members(value, entry -> entry) : new LinkedHashMap<>();
        Path file = path(Objects.requireNonNullElse(entries.remove("file"), value));
        Channel.Filtering filtering =
                oneOf(entries.remove("filter"), List.of(Channel.Filtering.values()), SettingsReader::lowerCase);
        Channel.Wrapping wrapping =
                oneOf(entries.remove("wrap"), List.of(Channel.Wrapping.values()), SettingsReader::lowerCase);
        entries.forEach((name, entry) -> mistake(entry.nameRange(), "there is no texture setting `" + name + "`"));
        return file == null ? null : new RunSettings.TextureFile(file, filtering, wrapping);
    }

    private Map<String, String> defines(@Nullable Json object) {
        return members(object, define -> {
            if (!define.name().matches("[A-Za-z_]\\w*(\\([\\w, ]*\\))?")) {
                return mistake(define.nameRange(), "this is not a macro's name");
            }
            return switch (define.shape()) {
                case STRING, NUMBER -> define.text();
                case BOOLEAN -> define.text().equals("true") ? "1" : "0";
                default -> mistake(define.range(), "expected a string, a number or a boolean");
            };
        });
    }

    @SuppressWarnings("NullableOptional") // Empty is a level, and null a mistake.
    private @Nullable Optional<Severity> level(Json rule) {
        if (!isCode.test(rule.name())) {
            return mistake(rule.nameRange(), "there is no rule `" + rule.name() + "`");
        }
        return oneOf(rule, LEVELS, level -> level.map(SettingsReader::lowerCase).orElse("off"));
    }

    private FormatSettings format(@Nullable Json object) {
        Map<String, Json> entries = members(object, entry -> entry);
        Json indent = entries.remove("indent");
        boolean isTab = indent != null && indent.text().equals("tab");
        Integer spaces = isTab ? null : number(indent, 1, FormatSettings.WIDEST_INDENT, ", or `tab`");
        FormatSettings.Braces braces = oneOf(
                entries.remove("braces"),
                List.of(FormatSettings.Braces.values()),
                each -> lowerCase(each).replace('_', '-'));
        Integer width = number(entries.remove("width"), FormatSettings.LEAST_WIDTH, FormatSettings.MOST_WIDTH, "");
        entries.forEach((name, entry) -> mistake(entry.nameRange(), "there is no format setting `" + name + "`"));
        return new FormatSettings(isTab ? "\t" : spaces == null ? null : " ".repeat(spaces), braces, width);
    }

    private @Nullable Integer number(@Nullable Json value, int least, int most, String otherwise) {
        if (value == null) {
            return null;
        }
        int number = value.text().matches("\\d{1,9}") ? Integer.parseInt(value.text()) : -1;
        if (number < least || number > most) {
            return mistake(value.range(), "expected a whole number from " + least + " to " + most + otherwise);
        }
        return number;
    }

    private @Nullable Version version(@Nullable Json value) {
        Version version = value == null ? null : Version.parseOption(value.text());
        return value == null || version != null
                ? version
                : mistake(value.range(), "expected a version such as `450` or `300 es`");
    }

    private <T> @Nullable T oneOf(@Nullable Json value, List<T> choices, Function<T, String> name) {
        if (value == null) {
            return null;
        }
        List<String> names = choices.stream().map(name).toList();
        int index = names.indexOf(value.text());
        return index >= 0 ? choices.get(index) : mistake(value.range(), "expected one of " + String.join(", ", names));
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // The result is always null.
    private <T> @Nullable T mistake(Range range, String message) {
        mistakes.add(new Settings.Mistake(range, message));
        return null;
    }
}
