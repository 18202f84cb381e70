package org.glslflow.source;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.glslflow.origin.Origin;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** The text that a routine was read from: a chunk of GLSL, or a shader in a dump. */
public interface SourceMap {
    /** New text for some tokens. */
    record Replacement(Origin origin, String text) {}

    /** These tokens as the author wrote them, on one line. */
    String text(Origin origin);

    /** Where these tokens are now. */
    Location locate(Origin origin);

    /** Whether the tokens stand in the running text, rather than being made by a macro that other places use too. */
    default boolean isAuthored(Origin origin) {
        return origin.isWritten();
    }

    /** The name of a parameter in the function's header, if that is known. */
    default Origin declarationOf(Variable parameter) {
        return Origin.NONE;
    }

    /** The outer variable of the same name that a declaration hides, if there is one. */
    default @Nullable Variable hiddenBy(Stmt.Declare declaration) {
        return null;
    }

    /** The text of another function of the same program. */
    default SourceMap of(Callee.Signature routine) {
        return this;
    }

    /** Null if it is not known. */
    default @Nullable Stage stage() {
        return null;
    }

    /** What makes a statement the first of the function's body, if the text has such a place. */
    default @Nullable Replacement prepending(String statement) {
        return null;
    }

    /** The letters of the swizzle that these tokens end with, or the usual ones. */
    default String letters(Origin origin) {
        String text = text(origin);
        String last = text.substring(text.lastIndexOf('.') + 1).strip();
        for (String letters : List.of("rgba", "stpq")) {
            if (text.contains(".") && last.chars().allMatch(letter -> letters.indexOf(letter) >= 0)) {
                return letters;
            }
        }
        return Swizzle.LETTERS;
    }

    /** A place as GLSL spells it. */
    default String spell(Place place, String letters) {
        StringBuilder text = new StringBuilder(
                place.root() instanceof Variable variable
                        ? variable.name()
                        : "(*" + text(((Place.Cast) place.root()).pointer().origin()) + ")");
        for (Place.Step step : place.path()) {
            if (step instanceof Place.Field field) {
                text.append('.').append(field.name());
            } else if (step instanceof Place.Index index) {
                boolean isMadeUp = !index.index().origin().isWritten();
                text.append('[')
                        .append(
                                isMadeUp
                                        ? String.valueOf(CellLayout.constantIndex(step))
                                        : text(index.index().origin()))
                        .append(']');
            } else {
                text.append("[*]");
            }
        }
        Swizzle swizzle = place.swizzle();
        if (swizzle != null) {
            text.append('.').append(swizzle.mask() < 16 ? swizzle.spell(letters) : swizzle.toString());
        }
        return text.toString();
    }
}
