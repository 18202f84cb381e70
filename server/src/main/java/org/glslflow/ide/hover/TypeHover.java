package org.glslflow.ide.hover;

import java.util.List;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.lex.Token;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ir.Type;
import org.glslflow.text.Article;
import org.jspecify.annotations.Nullable;

/** The hover on the name of a built-in type, which says in words what that name spells. */
final class TypeHover {
    private TypeHover() {}

    static @Nullable Hover at(Cursor cursor) {
        Token word = cursor.surroundings().word();
        BuiltinType type = word == null ? null : BuiltinTypes.named(word.text());
        if (type == null || !type.gate().admits(cursor.language())) {
            return null;
        }
        return new Hover(
                cursor.surroundings().wordRange(),
                Markdown.paragraphs(List.of(Markdown.code(type.name()), describe(type))));
    }

    private static String describe(BuiltinType type) {
        return switch (type.kind()) {
            case VOID -> "No value.";
            case NUMERIC -> numeric((Type.Numeric) type.type());
            case SAMPLER -> shaped(type, "texture") + ", with its sampling state.";
            case TEXTURE -> shaped(type, "texture") + ", which needs a `sampler` to be sampled.";
            case IMAGE -> shaped(type, "image") + ", which is read and written by the texel.";
            case SAMPLER_STATE -> "How to sample a texture, apart from the texture itself.";
            case SUBPASS_INPUT -> "An attachment that an earlier subpass wrote, read at this fragment's position.";
            case ATOMIC_COUNTER -> "An unsigned counter that invocations share, and change only by atomic functions.";
            case RESOURCE -> "An opaque resource that the host binds.";
            case OBJECT -> "An opaque object that built-in functions work on.";
            case PARAMETERIZED -> "A type that takes arguments in angle brackets.";
            case VALUE -> "A type that an extension adds.";
        };
    }

    private static String numeric(Type.Numeric type) {
        if (type.isMatrix()) {
            return "A matrix of " + type.columns() + " columns, each " + Article.quoted(type.element()) + ".";
        } else if (type.isVector()) {
            return "A vector of " + type.rows() + " `" + type.element() + "` components.";
        }
        String size = (type.scalar().bits == 8 ? "An " : "A ") + type.scalar().bits + "-bit ";
        return switch (type.scalar().family) {
            case BOOL -> "`true` or `false`.";
            case SIGNED -> size + "signed integer.";
            case UNSIGNED, BITS -> size + "unsigned integer.";
            case FLOAT -> size + "floating-point number.";
        };
    }

    /** As in "A 2D array texture of `int` values". */
    private static String shaped(BuiltinType type, String noun) {
        BuiltinType.Texture texture = type.texture();
        if (texture == null) {
            return "An opaque " + noun;
        }
        String dimension = switch (texture.dimension()) {
            case D1 -> "1D";
            case D2 -> "2D";
            case D3 -> "3D";
            case CUBE -> "cube map";
            case RECT -> "rectangle";
            case BUFFER -> "buffer";
        };
        String shape = (texture.isMultisample() ? "A multisampled " : "A ")
                + dimension
                + (texture.isArray() ? " array " : " ");
        return shape
                + (texture.isShadow() ? "depth " + noun : noun + " of `" + texture.sampled().spelling + "` values");
    }
}
