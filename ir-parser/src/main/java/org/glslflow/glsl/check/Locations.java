package org.glslflow.glsl.check;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.ir.Type;

/** Finds inputs, outputs and uniforms whose locations overlap. The scope has an entry for each component in use. */
final class Locations {
    /** No interface is this wide, so counting further would only cost time. */
    private static final int MOST = 256;

    private final CheckContext cx;

    private record Slot(String space, int location, int component) {}

    /** The first variable in a location, with its kind of number and its interpolation. */
    private record Tenant(String name, String traits) {}

    Locations(CheckContext cx) {
        this.cx = cx;
    }

    /** Claims the locations of a variable or of a whole block. */
    void declare(String name, DeclaredEntity entity) {
        Integer location = entity.qualifiers().value("location");
        if (location == null || !areExclusive(entity)) {
            return;
        }
        Type type = entity.type();
        if (type instanceof Type.Array array
                && !entity.is("uniform")
                && new VertexArrays(cx).isArrayed(entity.storage(), entity.qualifiers().published)) {
            type = array.element();
        }
        claim(name, entity, type, location);
    }

    /** Claims the locations of a block's members, each of which follows the one before unless it has its own. */
    void declare(DeclaredEntity block, List<Structs.Member> members) {
        Integer next = block.qualifiers().value("location");
        for (Structs.Member member : members) {
            QualifierList own = member.entity().qualifiers();
            next = own.setting("location") == null ? next : own.value("location");
            if (next != null && areExclusive(block)) {
                claim(member.name().text(), member.entity(), member.type(), next);
                next += (int) count(member.type(), block);
            }
        }
    }

    private void claim(String name, DeclaredEntity entity, Type type, int location) {
        int first = Objects.requireNonNullElse(entity.qualifiers().value("component"), 0);
        int width = !entity.is("uniform")
                        && Shapes.innermost(type) instanceof Type.Numeric vector
                        && vector.scalar().bits < 64
                ? vector.rows()
                : Shapes.innermost(type) instanceof Type.Struct && !entity.is("uniform") ? 4 - first : 1;
        String space = entity.storage()
                + Objects.requireNonNullElse(entity.qualifiers().value("index"), 0)
                + entity.qualifiers().has("subroutine");
        long count = count(type, entity);
        for (int offset = 0; offset < count; offset++) {
            for (int component = first; component < first + width; component++) {
                GlobalScope.Key<String> key =
                        new GlobalScope.Key<>(String.class, new Slot(space, location + offset, component));
                String owner = cx.globals.get(key);
                if (owner != null && !owner.equals(name)) {
                    cx.report(SemanticError.LOCATION_TAKEN, entity.origin(), location + offset, owner);
                    return;
                }
                cx.globals.put(key, name);
            }
            checkSharing(new Tenant(name, sharedTraits(entity, type)), new Slot(space, location + offset, 0), entity);
        }
    }

    /** Variables in different components of one location must agree in all but their size. */
    private void checkSharing(Tenant tenant, Slot slot, DeclaredEntity entity) {
        GlobalScope.Key<Tenant> key = new GlobalScope.Key<>(Tenant.class, slot);
        Tenant first = cx.globals.get(key);
        if (tenant.traits.isEmpty()) {
            return;
        } else if (first == null) {
            cx.globals.put(key, tenant);
        } else if (!first.traits.equals(tenant.traits)) {
            cx.report(SemanticError.LOCATION_SHARED, entity.origin(), slot.location, first.name);
        }
    }

    /** Empty for what cannot share a location. */
    private static String sharedTraits(DeclaredEntity entity, Type type) {
        if (entity.is("uniform") || !(Shapes.innermost(type) instanceof Type.Numeric vector)) {
            return "";
        }
        return vector.scalar().isFloat() + " " + vector.scalar().bits
                + Stream.of("flat", "noperspective", "centroid", "sample")
                        .filter(entity.qualifiers()::has)
                        .toList();
    }

    /** OpenGL lets a desktop vertex shader's inputs share locations. */
    private boolean areExclusive(DeclaredEntity entity) {
        if (cx.language.stage() == null
                || !Feature.EARLY_LOCATION_CHECKS.gate().surelyAdmits(cx.language)
                || cx.isPrelude()
                || cx.enables("GL_NV_mesh_shader")
                || entity.isOpen()) {
            return false;
        }
        return entity.is("out")
                || entity.is("uniform")
                || (entity.is("in") && !(cx.isIn(Stage.VERTEX) && cx.has(Feature.ALIASED_ATTRIBUTES)));
    }

    /** How many locations a type surely takes. */
    private long count(Type type, DeclaredEntity entity) {
        if (type instanceof Type.Array array) {
            return Math.min(MOST, Math.max(1, array.length()) * count(array.element(), entity));
        } else if (type instanceof Type.Struct struct) {
            long total = 0;
            for (int i = 0; i < struct.fields().size() && total < MOST; i++) {
                total += count(struct.fields().get(i).type(), entity);
            }
            return Math.max(1, total);
        }
        return !entity.is("uniform") && type instanceof Type.Numeric numeric
                ? numeric.columns()
                        * (numeric.scalar().bits * numeric.rows() > 128 && !(cx.isIn(Stage.VERTEX) && entity.is("in"))
                                ? 2L
                                : 1L)
                : 1;
    }
}
