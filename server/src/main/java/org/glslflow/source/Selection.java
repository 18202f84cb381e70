package org.glslflow.source;

import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.origin.Origin;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * A selection, in a function's tokens.
 *
 * @param tokens those that its start is in or next to
 */
public record Selection(Range selection, Origin tokens) {
    public static Selection in(SourceFunction function, Range selection) {
        return new Selection(selection, function.positions().spanning(token -> token.touches(selection.start())));
    }

    public boolean isOn(Origin origin) {
        return origin.start() < tokens.end() && tokens.start() < origin.end();
    }

    /** The name of a variable that it is on, if any. */
    public @Nullable Occurrence variable(SourceFunction function) {
        for (int i = tokens.start(); i < tokens.end(); i++) {
            Occurrence name = function.names.occurrenceAt(i);
            if (name != null && name.symbol() instanceof VariableSymbol && function.isPlain(Origin.token(i))) {
                return name;
            }
        }
        return null;
    }
}
