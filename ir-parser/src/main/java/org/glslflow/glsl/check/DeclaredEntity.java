package org.glslflow.glsl.check;

import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/**
 * Something being declared, as the rules for qualifiers and layouts see it.
 *
 * @param inherited the qualifiers of its block, if it is a member of one
 * @param origin its name, or its type if it has none
 */
record DeclaredEntity(Position position, QualifierList qualifiers, QualifierList inherited, Type type, Origin origin) {
    enum Position {
        GLOBAL("a global variable"),
        LOCAL("a local variable"),
        PARAMETER("a parameter"),
        RESULT("a function's result"),
        FIELD("a field of a struct"),
        BLOCK("a block"),
        MEMBER("a member of a block"),
        DEFAULT("a declaration of defaults");

        final String description;

        Position(String description) {
            this.description = description;
        }
    }

    DeclaredEntity(Position position, QualifierList qualifiers, Type type, Origin origin) {
        this(position, qualifiers, QualifierList.EMPTY, type, origin);
    }

    String storage() {
        return position == Position.MEMBER ? inherited.storage : qualifiers.storage;
    }

    /** Whether something that we cannot read may add any qualifier, to it or to its block. */
    boolean isOpen() {
        return qualifiers.isOpen || inherited.isOpen;
    }

    boolean is(String otherStorage) {
        return storage().equals(otherStorage);
    }

    /** Whether it is declared at the top level, or is a member of a block. */
    boolean isInterface() {
        return position == Position.GLOBAL
                || position == Position.BLOCK
                || position == Position.MEMBER
                || position == Position.DEFAULT;
    }
}
