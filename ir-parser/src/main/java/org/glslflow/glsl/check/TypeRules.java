package org.glslflow.glsl.check;

import java.util.function.Predicate;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.check.DeclaredEntity.Position;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;

/** Which types a declaration may have, given its place and its storage. */
final class TypeRules {
    private final CheckContext cx;
    private final DeclaredEntity entity;
    private final Type type;
    private boolean isForbidden;

    TypeRules(CheckContext cx, DeclaredEntity entity) {
        this.cx = cx;
        this.entity = entity;
        this.type = entity.type();
    }

    void check() {
        if (Shapes.isVoid(Shapes.innermost(type))
                && (entity.position() != Position.RESULT || type instanceof Type.Array)) {
            forbid(entity.position().description);
        }
        if (type instanceof Type.Array array) {
            checkSizes(array);
        } else if (entity.position() == Position.RESULT && cx.types.isArrayValue(type)) {
            cx.require(Feature.ARRAY_VALUES, entity.origin());
        }
        if (entity.isOpen()) {
            return;
        }
        cx.smallTypes.checkDeclaration(entity);
        checkHandles();
        if (cx.types.isOpaque(type) && entity.position() != Position.BLOCK) {
            checkOpaque();
            if (entity.position() == Position.GLOBAL && entity.is("uniform") && Shapes.holds(type, scalar -> true)) {
                cx.require(Feature.LOOSE_UNIFORMS, entity.origin());
            }
        } else if (entity.isInterface()
                && (entity.is("in") || entity.is("out"))
                && entity.position() != Position.BLOCK) {
            checkVarying();
        } else if (entity.position() == Position.GLOBAL
                && entity.is("uniform")
                && !Shapes.isUnknown(Shapes.innermost(type))) {
            cx.require(Feature.LOOSE_UNIFORMS, entity.origin());
        }
        checkRequiredLayouts();
    }

    /** The handles that are values, and yet cannot be kept everywhere; and counters, which Vulkan lacks. */
    private void checkHandles() {
        if (Shapes.handleKind(type) == BuiltinType.Kind.ATOMIC_COUNTER) {
            cx.require(Feature.COUNTER_VARIABLES, entity.origin());
        } else if (entity.is("const")
                && entity.position() != Position.PARAMETER
                && Shapes.contains(type, cx.types::isReference)) {
            forbid("a constant");
        } else if (entity.position() == Position.GLOBAL
                && (entity.is("in") || entity.is("out"))
                && cx.types.isReference(Shapes.innermost(type))) {
            forbid(entity.is("in") ? "an input" : "an output");
        } else if ((entity.position() == Position.MEMBER || entity.is("shared"))
                && Shapes.innermost(type) instanceof Type.Handle handle
                && Cooperatives.isMatrix(handle)) {
            forbid(entity.is("shared") ? "a variable that is `shared`" : entity.position().description);
        }
    }

    private void checkRequiredLayouts() {
        if (entity.position() == Position.GLOBAL
                && entity.is("inout")
                && cx.enables("GL_EXT_shader_framebuffer_fetch_non_coherent")
                && !cx.enables("GL_EXT_shader_framebuffer_fetch")
                && entity.qualifiers().setting("noncoherent") == null) {
            cx.report(
                    SemanticError.MISSING_QUALIFIER,
                    entity.origin(),
                    "an `inout` under this extension",
                    "`layout(noncoherent)`");
        }
        if (entity.is("uniform")
                && Shapes.handleKind(type) == BuiltinType.Kind.SUBPASS_INPUT
                && !cx.enables("GL_EXT_optional_input_attachment_index")
                && entity.qualifiers().setting("input_attachment_index") == null
                && entity.qualifiers().setting("descriptor_heap") == null) {
            cx.report(
                    SemanticError.MISSING_QUALIFIER, entity.origin(), "a subpass input", "an `input_attachment_index`");
        }
        if (Shapes.handleKind(type) == BuiltinType.Kind.IMAGE
                && ((entity.position() == Position.GLOBAL && entity.is("uniform"))
                        || (entity.position() == Position.FIELD && cx.has(Feature.BINDLESS)))) {
            checkImage();
        }
    }

    boolean isForbidden() {
        return isForbidden;
    }

    private void forbid(String subject) {
        isForbidden = true;
        cx.report(SemanticError.FORBIDDEN_TYPE, entity.origin(), subject, type);
    }

    private void checkSizes(Type.Array array) {
        if (entity.position() == Position.RESULT
                || (entity.position() == Position.PARAMETER
                        && entity.storage().endsWith("out")
                        && !cx.language.isEs())) {
            cx.require(Feature.ARRAY_VALUES, entity.origin());
        }
        boolean mayBeUnsized = switch (entity.position()) {
            case PARAMETER, RESULT, FIELD -> false;
            case MEMBER -> entity.is("buffer") || !cx.language.isEs();
            default ->
                !cx.language.isEs()
                        || new VertexArrays(cx).isArrayed(entity.storage(), entity.qualifiers().published)
                        || (entity.isInterface()
                                && !entity.is("")
                                && (cx.language.stage() == null || cx.has(Feature.DESCRIPTOR_ARRAYS)));
        };
        if ((Shapes.isUnsized(array) && !mayBeUnsized)
                || (Shapes.hasUnsizedDimension(array.element())
                        && !entity.qualifiers().has("perviewNV"))) {
            cx.report(SemanticError.MISSING_SIZE, entity.origin());
        }
    }

    private void checkOpaque() {
        Position position = entity.position();
        if (Shapes.contains(type, part -> Shapes.handleKind(part) == BuiltinType.Kind.OBJECT)) {
            if (entity.isInterface() && !entity.is("")) {
                forbid("a variable that is " + Reporter.quote(entity.storage()));
            }
        } else if (position == Position.PARAMETER) {
            if (entity.is("out") || entity.is("inout")) {
                forbid("an " + Reporter.quote(entity.storage()) + " parameter");
            }
        } else if (position == Position.GLOBAL) {
            if (!entity.is("uniform") && !entity.is("tileImageEXT")) {
                forbid("a variable that is not `uniform`");
            }
        } else if (position != Position.FIELD || Shapes.handleKind(type) == BuiltinType.Kind.ATOMIC_COUNTER) {
            forbid(position.description);
        }
    }

    private void checkImage() {
        Qualifiers qualifiers = entity.qualifiers().published;
        String format = LayoutRules.format(qualifiers);
        if (format == null) {
            if (!qualifiers.has("writeonly") && !cx.has(Feature.FORMATLESS_LOADS)) {
                cx.report(SemanticError.MISSING_QUALIFIER, entity.origin(), "this image", "a format, or `writeonly`");
            }
        } else if (cx.language.isEs()
                && !format.startsWith("r32")
                && !format.startsWith("r64")
                && !qualifiers.has("readonly")
                && !qualifiers.has("writeonly")) {
            cx.report(
                    SemanticError.MISSING_QUALIFIER,
                    entity.origin(),
                    "an image of format " + Reporter.quote(format),
                    "`readonly` or `writeonly`");
        }
    }

    private void checkVarying() {
        Type element = Shapes.innermost(type);
        boolean isInput = entity.is("in");
        if (Shapes.holds(type, scalar -> scalar == Scalar.BOOL || SmallTypes.hasNoOperators(scalar))) {
            forbid(isInput ? "an input" : "an output");
        } else if (Shapes.holds(type, Scalar::isInteger) && !cx.has(Feature.UNSIGNED)) {
            cx.require(Feature.UNSIGNED, "integer inputs and outputs", entity.origin());
        } else if (isInput && cx.isIn(Stage.VERTEX)) {
            if (element instanceof Type.Struct) {
                forbid("a vertex shader's input");
            } else if (type instanceof Type.Array) {
                cx.require(Feature.ARRAY_ATTRIBUTES, entity.origin());
            } else if (Shapes.holds(type, Scalar.DOUBLE::equals)) {
                cx.require(Feature.DOUBLE_ATTRIBUTES, entity.origin());
            }
        } else if (!isInput && cx.isIn(Stage.FRAGMENT)) {
            boolean isColor = element instanceof Type.Numeric numeric
                    ? !numeric.isMatrix() && numeric.scalar().bits < 64
                    : Shapes.isUnknown(element);
            if (!isColor
                    || (cx.language.isEs()
                            && type instanceof Type.Array array
                            && array.element() instanceof Type.Array)) {
                forbid("a fragment shader's output");
            }
        } else {
            checkBetweenStages(element, isInput);
        }
    }

    private void checkBetweenStages(Type element, boolean isInput) {
        if (element instanceof Type.Struct) {
            cx.require(Feature.STRUCT_VARYINGS, entity.origin());
        }
        if (cx.language.isEs()
                && entity.position() == Position.GLOBAL
                && cx.isIn(isInput ? Stage.FRAGMENT : Stage.VERTEX)
                && isNested(type)) {
            forbid("an input or output in GLSL ES");
        }
        if (entity.position() == Position.MEMBER) {
            cx.reporter.lenientlyForVulkan(() -> checkInterpolation(isInput));
        } else {
            checkInterpolation(isInput);
        }
    }

    private void checkInterpolation(boolean isInput) {
        boolean isInterpolated =
                isInput ? cx.isIn(Stage.FRAGMENT) : cx.isIn(Stage.VERTEX) && !cx.has(Feature.SMOOTH_INTEGER_OUTPUTS);
        if (isInterpolated && !isFlat(entity.qualifiers()) && !isFlat(entity.inherited()) && isDiscrete()) {
            cx.report(
                    SemanticError.MISSING_QUALIFIER,
                    entity.origin(),
                    (isInput ? "an input" : "an output") + " of type " + Reporter.quote(type),
                    "`flat`");
        }
    }

    /** Whether the type has values that cannot be interpolated. */
    private boolean isDiscrete() {
        BuiltinType.Kind kind = Shapes.handleKind(type);
        return kind == BuiltinType.Kind.SAMPLER
                || kind == BuiltinType.Kind.IMAGE
                || Shapes.holds(type, scalar -> (scalar.isInteger() && scalar.bits >= 32) || scalar == Scalar.DOUBLE);
    }

    private static boolean isFlat(QualifierList qualifiers) {
        return qualifiers.isOpen
                || qualifiers.published.words().stream()
                        .anyMatch(word ->
                                word.equals("flat") || word.startsWith("per") || word.equals("__explicitInterpAMD"));
    }

    private static boolean isNested(Type type) {
        Predicate<Type> isAggregate = part -> part instanceof Type.Array || part instanceof Type.Struct;
        return type instanceof Type.Array array
                ? isAggregate.test(array.element())
                : type instanceof Type.Struct struct
                        && struct.fields().stream().map(Type.Struct.Field::type).anyMatch(isAggregate);
    }
}
