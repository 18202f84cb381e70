package org.glslflow.ide.names;

import java.util.List;
import org.glslflow.ide.api.Mention;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * A place where a name is written, and what its tokens show about it in every configuration at once. A macro's body, or a
 * header that is included inside functions, gives one place several.
 *
 * @param locals the declarations in its function or its macro that it may mean
 * @param mayBeGlobal false if it is a member, or if one of {@code locals} is there whenever it is
 * @param isConditional whether it is under an {@code #if} inside its function
 * @param isInterface whether it declares something that a host or another stage sees
 * @param function the name of the function that it is in
 */
public record WrittenName(
        Location location,
        Context context,
        Mention.Role role,
        List<Location> locals,
        boolean mayBeGlobal,
        boolean isConditional,
        boolean isInterface,
        @Nullable Location function) {
    public enum Context {
        /** A variable or a type. */
        CODE,
        /** Before a parenthesis. */
        CALL,
        /** After a dot, or declared in a struct or a block. */
        MEMBER,
        /** The name that {@code #define} or {@code #undef} is about. */
        MACRO,
        CONDITION,
        MACRO_PARAMETER,
        /** A name that a pragma hands to the host. */
        PRAGMA
    }

    static WrittenName inDirective(Location location, Context context, boolean declares, List<Location> locals) {
        return new WrittenName(
                location,
                context,
                declares ? Mention.Role.DECLARATION : Mention.Role.READ,
                locals,
                false,
                false,
                false,
                null);
    }

    public boolean declares() {
        return role == Mention.Role.DECLARATION;
    }
}
