package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Type;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.TypeNames;

/** Reads types, and the definitions of structs in the few dumps that have them. */
final class GlslIrTypes {
    private final DumpTokens tokens;
    private final TypeNames names = new TypeNames();

    GlslIrTypes(DumpTokens tokens) {
        this.tokens = tokens;
    }

    void define(StructureContext structure) {
        List<Type.Struct.Field> fields = new ArrayList<>();
        for (int i = 0; i < structure.names.size(); i++) {
            fields.add(new Type.Struct.Field(
                    tokens.text(structure.names.get(i).start.getTokenIndex()),
                    of(structure.types.get(i)),
                    Precision.NONE));
        }
        names.define(tokens.text(structure.name.start.getTokenIndex()), fields);
    }

    Type of(TypeContext type) {
        return type.name != null
                ? named(type.start.getTokenIndex())
                : TypeNames.array(of(type.element), tokens.text(type.length.getTokenIndex()));
    }

    Type named(int token) {
        return names.named(tokens.text(token));
    }
}
