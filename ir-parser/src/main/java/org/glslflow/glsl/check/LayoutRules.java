package org.glslflow.glsl.check;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.glsl.builtin.LayoutQualifier.Site;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.check.QualifierList.Setting;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** Checks each entry of {@code layout(...)} against the table of them, and against what it is put on. */
final class LayoutRules {
    private final CheckContext cx;
    private final DeclaredEntity entity;
    private final Type element;

    LayoutRules(CheckContext cx, DeclaredEntity entity) {
        this.cx = cx;
        this.entity = entity;
        this.element = Shapes.innermost(entity.type());
    }

    /** The image format among these qualifiers, if any. An unknown name may be a macro for one. */
    static @Nullable String format(Qualifiers qualifiers) {
        return qualifiers.layouts().stream()
                .map(Qualifiers.Layout::name)
                .filter(name -> LayoutQualifier.named(name).stream()
                        .allMatch(use -> use.group().equals("format")))
                .findFirst()
                .orElse(null);
    }

    void check() {
        QualifierList qualifiers = entity.qualifiers();
        for (Setting setting : qualifiers.settings) {
            LayoutQualifier use = setting.name().isEmpty() ? null : find(setting);
            if (use == null) {
                continue;
            }
            if (use.takesValue() != setting.hasValue()) {
                cx.report(
                        SemanticError.BAD_LAYOUT,
                        setting.origin(),
                        setting.name(),
                        use.takesValue() ? "needs a value" : "takes no value");
            } else if ((setting.hasValue() || cx.isIn(Stage.GEOMETRY))
                    && !setting.equals(qualifiers.setting(setting.name()))) {
                cx.require(Feature.REPEATED_LAYOUTS, setting.origin());
            } else {
                String unmet = setting.value() == null ? null : unmetByValue(setting.name(), setting.value());
                unmet = unmet != null || Shapes.isUnknown(element) ? unmet : unmetBySubject(use);
                if (unmet != null) {
                    cx.report(SemanticError.BAD_LAYOUT, setting.origin(), setting.name(), unmet);
                }
            }
        }
    }

    private @Nullable LayoutQualifier find(Setting setting) {
        List<LayoutQualifier> uses = LayoutQualifier.named(setting.name());
        if (uses.isEmpty()) {
            Problem problem = cx.chunk.problem(
                    SemanticError.UNKNOWN_LAYOUT, setting.origin().first(), setting.name());
            cx.reporter.report(NearNames.withRepairs(
                    problem,
                    setting.name(),
                    cx.chunk.editableSpan(setting.origin().first()),
                    LayoutQualifier.names(cx.language)));
            return null;
        }
        Gate closed = null;
        for (LayoutQualifier use : uses) {
            if (applies(use)) {
                // OpenGL has one descriptor set, which a shader that is shared with Vulkan may name.
                if (use.gate().admits(cx.language)
                        || (use.name().equals("set") && Objects.equals(setting.value(), 0))) {
                    return use;
                }
                closed = closed == null ? use.gate() : closed.or(use.gate());
            }
        }
        if (closed != null) {
            cx.reporter.require(closed, "`layout(" + setting.name() + ")` on " + subject(), setting.origin());
        } else if (!entity.isOpen()) {
            cx.report(SemanticError.MISPLACED_QUALIFIER, setting.origin(), setting.name(), subject());
        }
        return null;
    }

    private String subject() {
        if (entity.is("")) {
            return entity.position().description;
        }
        String storage = Reporter.quote(entity.storage());
        return switch (entity.position()) {
            case GLOBAL -> storage + " variables";
            case BLOCK -> storage + " blocks";
            case MEMBER -> "members of " + storage + " blocks";
            case DEFAULT -> "a lone " + storage;
            default -> entity.position().description;
        };
    }

    private boolean applies(LayoutQualifier use) {
        String storage = entity.position() == DeclaredEntity.Position.RESULT
                        && entity.qualifiers().has("subroutine")
                        && use.name().equals("index")
                ? "subroutine"
                : entity.is("inout") ? "out" : entity.storage();
        return switch (entity.position()) {
            case GLOBAL ->
                use.appliesTo(storage, Site.VARIABLE)
                        || (entity.qualifiers().has("varying")
                                && cx.language.stage() == null
                                && use.appliesTo("in", Site.VARIABLE));
            case BLOCK -> use.appliesTo(storage, Site.BLOCK);
            case MEMBER -> use.appliesTo(storage, Site.MEMBER);
            case DEFAULT -> use.appliesTo(storage, Site.DEFAULT);
            case RESULT -> storage.equals("subroutine") && use.appliesTo(storage, Site.VARIABLE);
            case PARAMETER, LOCAL, FIELD -> use.format() != null && cx.has(Feature.BINDLESS);
        };
    }

    private @Nullable String unmetByValue(String name, int value) {
        return switch (name) {
            case "align", "buffer_reference_align", "descriptor_stride" ->
                Integer.bitCount(value) == 1 && value > 0 ? null : "must be a power of two";
            case "local_size_x", "local_size_y", "local_size_z", "invocations", "num_views" ->
                within(value, 1, Integer.MAX_VALUE);
            case "vertices" -> within(value, 1, BuiltinSymbols.limit(cx, "gl_MaxPatchVertices"));
            case "component" -> within(value, 0, 3);
            case "index" -> within(value, 0, entity.is("out") ? 1 : Integer.MAX_VALUE);
            case "xfb_buffer" -> within(value, 0, BuiltinSymbols.limit(cx, "gl_MaxTransformFeedbackBuffers") - 1);
            case "xfb_offset", "xfb_stride" -> multiple(value, feedbackUnit());
            case "offset" -> multiple(value, entity.position() == DeclaredEntity.Position.MEMBER ? 1 : 4);
            case "secondary_view_offset" -> null;
            default -> within(value, 0, Integer.MAX_VALUE);
        };
    }

    /** The bytes that a transform feedback offset or stride is counted in. */
    private int feedbackUnit() {
        if (Shapes.holds(element, scalar -> scalar.bits == 64)) {
            return 8;
        }
        return cx.has(Feature.EXPLICIT_TYPES) || Shapes.holds(element, scalar -> scalar.bits == 16 || scalar.bits == 8)
                ? 1
                : 4;
    }

    private static @Nullable String within(int value, int least, int most) {
        return value < least ? "must be at least " + least : value > most ? "must be at most " + most : null;
    }

    private static @Nullable String multiple(int value, int unit) {
        return value % unit == 0 ? within(value, 0, Integer.MAX_VALUE) : "must be a multiple of " + unit;
    }

    private @Nullable String unmetBySubject(LayoutQualifier use) {
        BuiltinType.Kind kind = Shapes.handleKind(element);
        boolean isVariable = entity.position() == DeclaredEntity.Position.GLOBAL;
        if (use.format() != null && !entity.storage().startsWith("__pixel")) {
            BuiltinType builtin = BuiltinTypes.of(element);
            BuiltinType.Texture image = builtin == null || kind != BuiltinType.Kind.IMAGE ? null : builtin.texture();
            return image == null
                    ? "is only for images"
                    : image.sampled() == use.format() || image.sampled() == Scalar.FLOAT16
                            ? null
                            : "does not suit " + Reporter.quote(element);
        }
        return switch (use.name()) {
            case "binding", "set" ->
                unless(
                        !isVariable || Shapes.contains(element, Type.Handle.class::isInstance),
                        "is only for blocks and opaque types");
            case "offset" ->
                unless(
                        !isVariable || kind == BuiltinType.Kind.ATOMIC_COUNTER,
                        "is only for atomic counters and members of blocks");
            case "index" -> unless(!entity.is("out") || hasLocation(), "needs a `location`");
            case "component" -> hasLocation() ? unmetByComponent() : "needs a `location`";
            case "constant_id" ->
                unless(entity.type() instanceof Type.Numeric numeric && numeric.isScalar(), "is only for scalars");
            case "input_attachment_index" ->
                unless(kind == BuiltinType.Kind.SUBPASS_INPUT, "is only for subpass inputs");
            case "bindless_sampler", "bound_sampler", "bindless_image", "bound_image" ->
                unless(Shapes.contains(element, Type.Handle.class::isInstance), "is only for samplers and images");
            case "origin_upper_left", "pixel_center_integer" -> onlyOn("gl_FragCoord");
            case "depth_any", "depth_greater", "depth_less", "depth_unchanged" -> onlyOn("gl_FragDepth");
            case "std430" ->
                unless(
                        !entity.is("uniform")
                                || entity.qualifiers().setting("push_constant") != null
                                || cx.has(Feature.TIGHT_UNIFORMS),
                        "on a uniform block needs `push_constant` or `GL_EXT_scalar_block_layout`");
            case "descriptor_stride" ->
                unless(
                        entity.isOpen() || entity.qualifiers().setting("descriptor_heap") != null,
                        "needs `descriptor_heap`");
            case "location" ->
                kind == BuiltinType.Kind.ATOMIC_COUNTER
                        ? "is not for atomic counters"
                        : unless(
                                !entity.qualifiers().has("attribute") || cx.has(Feature.GLOBAL_IN_OUT),
                                "needs `in` in place of `attribute`");
            case "viewport_relative" -> onlyOn("gl_Layer");
            case "xfb_offset" -> unless(!Shapes.isUnsized(entity.type()), "needs an array whose size is declared");
            case "push_constant", "shaderRecordEXT", "shaderRecordNV" ->
                entity.type() instanceof Type.Array
                        ? "is not for an array of blocks"
                        : unless(
                                entity.qualifiers().setting("binding") == null
                                        && entity.qualifiers().setting("set") == null,
                                "excludes `set` and `binding`");
            default -> null;
        };
    }

    private static @Nullable String unless(boolean holds, String unmet) {
        return holds ? null : unmet;
    }

    private boolean hasLocation() {
        return entity.qualifiers().setting("location") != null
                || entity.inherited().setting("location") != null;
    }

    private @Nullable String onlyOn(String builtin) {
        return unless(cx.chunk.token(entity.origin().start()).is(builtin), "is only for " + Reporter.quote(builtin));
    }

    private @Nullable String unmetByComponent() {
        if (!(element instanceof Type.Numeric vector) || vector.isMatrix()) {
            return "is only for scalars, vectors and arrays of them";
        }
        int first = Objects.requireNonNullElse(entity.qualifiers().value("component"), 0);
        int width = vector.scalar().bits == 64 ? 2 : 1;
        return first % width != 0
                ? "must be 0 or 2 for a 64-bit type"
                : unless(first + width * vector.rows() <= 4, "leaves no room for " + Reporter.quote(vector));
    }
}
