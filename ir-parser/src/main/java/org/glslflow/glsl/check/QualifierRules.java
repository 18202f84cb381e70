package org.glslflow.glsl.check;

import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.check.DeclaredEntity.Position;
import org.glslflow.glsl.syntax.Qualifier;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Which qualifiers go together, in what order, and on what. */
final class QualifierRules {
    /** In the order that older versions insist on. A declaration has at most one of each, apart from the last two. */
    private enum Group {
        PRECISE,
        INVARIANT,
        INTERPOLATION,
        AUXILIARY,
        STORAGE,
        PRECISION,
        LAYOUT,
        SUBROUTINE,
        MEMORY,
        OTHER
    }

    private final CheckContext cx;
    private final DeclaredEntity entity;
    private final QualifierList qualifiers;

    QualifierRules(CheckContext cx, DeclaredEntity entity) {
        this.cx = cx;
        this.entity = entity;
        this.qualifiers = entity.qualifiers();
    }

    private static Group group(String word) {
        return switch (word) {
            case "precise" -> Group.PRECISE;
            case "invariant" -> Group.INVARIANT;
            case "flat", "smooth", "noperspective" -> Group.INTERPOLATION;
            case "centroid", "sample", "patch" -> Group.AUXILIARY;
            case "lowp", "mediump", "highp" -> Group.PRECISION;
            case "layout" -> Group.LAYOUT;
            case "subroutine" -> Group.SUBROUTINE;
            case "readonly", "writeonly", "volatile", "restrict", "nonprivate", "nontemporal" -> Group.MEMORY;
            default ->
                QualifierList.isStorage(word) ? Group.STORAGE : word.endsWith("coherent") ? Group.MEMORY : Group.OTHER;
        };
    }

    void check() {
        for (int i = 0; i < qualifiers.written.size(); i++) {
            Qualifier qualifier = qualifiers.written.get(i);
            if (qualifier instanceof Qualifier.Unknown || qualifier instanceof Qualifier.Spirv) {
                continue;
            }
            Origin origin = qualifier.origin().first();
            for (Qualifier earlier : qualifiers.written.subList(0, i)) {
                checkPair(earlier.word(), qualifier.word(), origin);
            }
            String subject = qualifiers.isOpen ? null : refusal(qualifier.word(), origin);
            if (subject != null) {
                refuse(qualifier.word(), subject, origin);
            }
        }
    }

    private void refuse(String word, String subject, Origin origin) {
        Runnable report = () -> cx.report(SemanticError.MISPLACED_QUALIFIER, origin, word, subject);
        if ((group(word) == Group.INTERPOLATION || word.equals("centroid") || word.equals("sample"))
                && entity.position() == Position.GLOBAL
                && !entity.is("in")
                && !entity.is("out")) {
            cx.reporter.lenientlyForVulkan(report);
        } else {
            report.run();
        }
    }

    private void checkPair(String first, String second, Origin origin) {
        Group group = group(second);
        if (group == Group.LAYOUT) {
            if (group(first) == Group.LAYOUT) {
                cx.require(Feature.FREE_QUALIFIER_ORDER, "more than one `layout` in a declaration", origin);
            } else if (group(first) == Group.STORAGE || group(first) == Group.PRECISION) {
                cx.require(Feature.LATE_LAYOUTS, origin);
            }
        } else if (group == group(first) && group.compareTo(Group.MEMORY) < 0) {
            if (!isStoragePair(first, second)) {
                cx.report(SemanticError.CONFLICTING_QUALIFIERS, origin, second, first);
            } else if (second.equals("const")) {
                cx.require(Feature.FREE_QUALIFIER_ORDER, origin);
            }
        } else if (group.compareTo(group(first)) < 0
                && group(first).compareTo(Group.PRECISION) <= 0
                && !(group == Group.INTERPOLATION && qualifiers.has("varying"))) {
            cx.require(Feature.FREE_QUALIFIER_ORDER, origin);
        }
    }

    private boolean isStoragePair(String first, String second) {
        String pair = first.compareTo(second) < 0 ? first + " " + second : second + " " + first;
        return switch (pair) {
            case "const in", "in out" -> entity.position() == Position.PARAMETER;
            case "in varying", "out varying" -> cx.has(Feature.DIRECTED_VARYINGS);
            default -> false;
        };
    }

    /** What the qualifier cannot be put on, if this entity is that. */
    private @Nullable String refusal(String word, Origin origin) {
        Position position = entity.position();
        if (position == Position.DEFAULT
                && group(word) != Group.STORAGE
                && group(word) != Group.LAYOUT
                && group(word) != Group.OTHER
                && (group(word) != Group.PRECISION || cx.language.isEs())) {
            return position.description;
        } else if (position == Position.BLOCK && isOnlyForMembers(word)) {
            return "a block; put it on the members";
        }
        boolean isAllowed = switch (group(word)) {
            case PRECISE, PRECISION, LAYOUT -> true;
            case STORAGE -> allowsStorage(word, origin);
            case SUBROUTINE -> position == Position.RESULT || (position == Position.GLOBAL && entity.is("uniform"));
            case MEMORY -> takesMemoryQualifiers();
            case INVARIANT, INTERPOLATION, AUXILIARY -> entity.isInterface();
            case OTHER ->
                word.equals("nonuniformEXT")
                        ? position != Position.MEMBER
                                && position != Position.FIELD
                                && (!entity.isInterface() || entity.is("in") || entity.is(""))
                        : entity.isInterface() || entity.is("in") || entity.is("");
        };
        if (!isAllowed) {
            return group(word) == Group.MEMORY ? "anything but an image or a buffer" : position.description;
        }
        return switch (group(word)) {
            case INVARIANT -> invarianceRefusal(cx, entity.storage());
            case INTERPOLATION, AUXILIARY -> interpolationRefusal(word);
            default -> null;
        };
    }

    private static boolean isOnlyForMembers(String word) {
        Group group = group(word);
        return group == Group.INVARIANT
                || group == Group.INTERPOLATION
                || (group == Group.AUXILIARY && !word.equals("patch"));
    }

    private boolean takesMemoryQualifiers() {
        Type element = Shapes.innermost(entity.type());
        BuiltinType.Kind kind = Shapes.handleKind(element);
        return entity.is("buffer")
                || (entity.is("uniform") && cx.has(Feature.UNIFORM_MEMORY_QUALIFIERS))
                || entity.is("shared")
                || entity.is("taskPayloadSharedEXT")
                || kind == BuiltinType.Kind.IMAGE
                || Shapes.isUnknown(element)
                || cx.types.isReference(element)
                || (entity.position() == Position.PARAMETER && kind == null && cx.has(Feature.MEMORY_PARAMETERS));
    }

    private boolean allowsStorage(String word, Origin origin) {
        return switch (entity.position()) {
            case LOCAL -> word.equals("const");
            case PARAMETER -> word.equals("const") || word.equals("in") || word.equals("out") || word.equals("inout");
            case RESULT, FIELD -> false;
            case MEMBER -> word.equals(entity.storage());
            case GLOBAL -> allowsGlobalStorage(word, origin);
            case BLOCK ->
                !word.equals("const")
                        && !word.equals("attribute")
                        && !word.equals("varying")
                        && allowsGlobalStorage(word, origin);
            case DEFAULT -> true;
        };
    }

    private boolean allowsGlobalStorage(String word, Origin origin) {
        switch (word) {
            case "attribute", "varying" -> cx.require(Feature.ATTRIBUTE_VARYING, origin);
            case "in", "out", "inout" -> {
                if (!qualifiers.has("varying") && !cx.has(Feature.EARLY_IN_OUT)) {
                    cx.require(Feature.GLOBAL_IN_OUT, origin);
                }
            }
            default -> {}
        }
        String stages = switch (word) {
            case "attribute" -> "@vert";
            case "in", "out", "varying" -> "@vert,tesc,tese,geom,frag,mesh,task @rgen,rint,rahit,rchit,rmiss,rcall";
            case "inout" -> "@frag & EXT_shader_framebuffer_fetch EXT_shader_framebuffer_fetch_non_coherent";
            case "shared" -> "@comp,task,mesh";
            case "taskPayloadSharedEXT" -> "@task,mesh";
            case "rayPayloadEXT", "rayPayloadNV" -> "@rgen,rahit,rchit,rmiss";
            case "rayPayloadInEXT", "rayPayloadInNV" -> "@rahit,rchit,rmiss";
            case "hitAttributeEXT", "hitAttributeNV" -> "@rint,rahit,rchit";
            case "callableDataEXT", "callableDataNV" -> "@rgen,rchit,rmiss,rcall";
            case "callableDataInEXT", "callableDataInNV" -> "@rcall";
            default -> "";
        };
        cx.reporter.require(Gate.parse(stages), "`" + word + "` variables", origin);
        return !word.equals("buffer") || entity.position() == Position.BLOCK;
    }

    /** What {@code invariant} cannot be put on, if a global with this storage is that. */
    static @Nullable String invarianceRefusal(CheckContext cx, String storage) {
        if (storage.equals("in")) {
            return cx.isIn(Stage.VERTEX) || !cx.has(Feature.INVARIANT_INPUTS) ? "an input here" : null;
        }
        return storage.equals("out") ? null : "anything but an input or an output";
    }

    private @Nullable String interpolationRefusal(String word) {
        if (!entity.is("in") && !entity.is("out")) {
            return "anything but an input or an output";
        } else if (group(word) == Group.INTERPOLATION && qualifiers.has("patch")) {
            return "a `patch` variable";
        } else if (word.equals("patch")) {
            return cx.language.stage() == null || cx.isIn(entity.is("in") ? Stage.TESS_EVALUATION : Stage.TESS_CONTROL)
                    ? null
                    : "anything that does not pass between the tessellation stages";
        } else if (cx.isIn(entity.is("in") ? Stage.VERTEX : Stage.FRAGMENT)) {
            return entity.is("in") ? "a vertex shader's input" : "a fragment shader's output";
        }
        return qualifiers.has("varying") && !word.equals("centroid") && !cx.has(Feature.DIRECTED_VARYINGS)
                ? "a `varying`; use `in` or `out`"
                : null;
    }
}
