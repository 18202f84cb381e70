package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Qualifier;
import org.glslflow.ir.Storage;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** The qualifiers of one declaration as they are written, with layout values worked out. */
final class QualifierList {
    private static final Set<String> STORAGE = Set.of(
            "const",
            "in",
            "out",
            "inout",
            "attribute",
            "varying",
            "uniform",
            "buffer",
            "shared",
            "taskPayloadSharedEXT",
            "rayPayloadEXT",
            "rayPayloadInEXT",
            "hitAttributeEXT",
            "callableDataEXT",
            "callableDataInEXT",
            "rayPayloadNV",
            "rayPayloadInNV",
            "hitAttributeNV",
            "callableDataNV",
            "callableDataInNV",
            "hitObjectAttributeNV",
            "hitObjectAttributeEXT",
            "tileImageEXT",
            "__pixel_localEXT",
            "__pixel_local_inEXT",
            "__pixel_local_outEXT");
    static final QualifierList EMPTY = new QualifierList(List.of(), List.of(), Qualifiers.NONE, "", false);

    final List<Qualifier> written;
    final List<Setting> settings;
    final Qualifiers published;

    /** The storage qualifier, or empty; {@code attribute} and {@code varying} count as {@code in} or {@code out}. */
    final String storage;

    /** Whether something that we cannot read may add any other qualifier. */
    final boolean isOpen;

    /** One entry of {@code layout(...)}; {@code value} is null if there is none or it is not known. */
    record Setting(String name, boolean hasValue, @Nullable Integer value, Origin origin) {}

    private QualifierList(
            List<Qualifier> written, List<Setting> settings, Qualifiers published, String storage, boolean isOpen) {
        this.written = written;
        this.settings = settings;
        this.published = published;
        this.storage = storage;
        this.isOpen = isOpen;
    }

    static QualifierList read(CheckContext cx, List<Qualifier> written) {
        if (written.isEmpty()) {
            return EMPTY;
        }
        List<String> words = new ArrayList<>();
        List<Setting> settings = new ArrayList<>();
        boolean isOpen = false;
        for (Qualifier qualifier : written) {
            if (qualifier instanceof Qualifier.Layout layout) {
                layout.settings().forEach(setting -> settings.add(setting(cx, setting)));
            } else if (qualifier instanceof Qualifier.Unknown) {
                isOpen = true;
                checkExists(cx, qualifier);
            } else {
                checkExists(cx, qualifier);
                // Neither SPIR-V decorations nor descriptor heaps are in the tables.
                isOpen |=
                        qualifier instanceof Qualifier.Spirv || qualifier.word().endsWith("heap");
                words.add(qualifier.word());
            }
        }
        List<Qualifiers.Layout> layouts = new ArrayList<>();
        settings.forEach(setting -> layouts.add(new Qualifiers.Layout(setting.name, setting.value)));
        return new QualifierList(written, settings, new Qualifiers(words, layouts), storage(cx, words), isOpen);
    }

    private static void checkExists(CheckContext cx, Qualifier qualifier) {
        Gate gate = Keywords.gate(qualifier.word());
        if (gate == null && qualifier instanceof Qualifier.Unknown) {
            cx.reporter.undeclared(SemanticError.UNKNOWN_QUALIFIER, qualifier.word(), qualifier.origin());
        } else if (gate != null && !gate.admits(cx.language)) {
            cx.reporter.require(
                    gate, Reporter.quote(qualifier.word()), qualifier.origin().first());
        }
    }

    private static Setting setting(CheckContext cx, Qualifier.Setting setting) {
        String name = setting.name().text();
        if (cx.has(Feature.CASELESS_LAYOUTS)
                && LayoutQualifier.named(name).isEmpty()
                && !LayoutQualifier.named(name.toLowerCase(Locale.ROOT)).isEmpty()) {
            name = name.toLowerCase(Locale.ROOT);
        }
        if (name.equals("heap_offset") && setting.value() != null) {
            // The one layout value that may be computed at run time.
            cx.constants.mention(setting.value());
            return new Setting(name, true, null, setting.origin());
        }
        int specialized = cx.specializations.mentions();
        Long value = setting.value() == null ? null : cx.constants.integer(setting.value(), Reporter.quote(name));
        if (value == null && cx.specializations.mentions() > specialized && !name.startsWith("descriptor_")) {
            cx.report(SemanticError.BAD_LAYOUT, setting.origin(), name, "cannot depend on a specialization constant");
        }
        if (value != null
                && setting.value() != null
                && !(setting.value().unwrapped() instanceof Expression.Literal)
                && value >= 0) {
            cx.require(Feature.LAYOUT_EXPRESSIONS, setting.value().origin());
        }
        return new Setting(
                name,
                setting.value() != null,
                value == null ? null : Integer.valueOf(value.intValue()),
                setting.origin());
    }

    private static String storage(CheckContext cx, List<String> words) {
        String storage = "";
        for (String word : words) {
            if (isStorage(word) && (storage.isEmpty() || storage.equals("const") || storage.equals("varying"))) {
                storage = word;
            }
        }
        if (storage.equals("varying")) {
            return cx.isIn(Stage.FRAGMENT) ? "in" : "out";
        }
        return storage.equals("attribute") ? "in" : storage;
    }

    static boolean isStorage(String word) {
        return STORAGE.contains(word);
    }

    boolean has(String word) {
        return published.has(word);
    }

    boolean is(String otherStorage) {
        return storage.equals(otherStorage);
    }

    /** Whether a block with these qualifiers is a type that points to memory, and no memory of its own. */
    boolean declaresBufferType() {
        return setting("buffer_reference") != null || setting("buffer_type") != null;
    }

    /** The last entry with this name, which is the one that counts. */
    @Nullable
    Setting setting(String name) {
        for (int i = settings.size() - 1; i >= 0; i--) {
            if (settings.get(i).name.equals(name)) {
                return settings.get(i);
            }
        }
        return null;
    }

    @Nullable
    Integer value(String name) {
        return published.layoutValue(name);
    }

    /** Where a global variable with these qualifiers lives. */
    Storage globalStorage(CheckContext cx) {
        return switch (storage) {
            case "" -> isOpen ? Storage.UNKNOWN : Storage.GLOBAL;
            case "const", "uniform", "tileImageEXT" -> Storage.UNIFORM;
            case "in", "__pixel_local_inEXT" -> Storage.INPUT;
            case "out", "inout" ->
                cx.isIn(Stage.TESS_CONTROL) || cx.isIn(Stage.MESH) || cx.isIn(Stage.TASK) || has("patch")
                        ? Storage.MEMORY
                        : Storage.OUTPUT;
            case "buffer", "shared", "taskPayloadSharedEXT", "__pixel_localEXT", "__pixel_local_outEXT" ->
                Storage.MEMORY;
            default -> Storage.PAYLOAD;
        };
    }
}
