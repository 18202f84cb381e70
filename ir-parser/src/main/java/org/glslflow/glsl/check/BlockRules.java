package org.glslflow.glsl.check;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** The rules for an interface block as a whole, and for how its members relate to it. */
final class BlockRules {
    private final CheckContext cx;
    private final DeclaredEntity block;
    private final QualifierList qualifiers;

    BlockRules(CheckContext cx, DeclaredEntity block) {
        this.cx = cx;
        this.block = block;
        this.qualifiers = block.qualifiers();
    }

    /** Set for each name that a block has, which nothing else at the top level may have. */
    static GlobalScope.Key<Boolean> nameKey(String name) {
        return new GlobalScope.Key<>(Boolean.class, name);
    }

    /** Set for an unsized member that is not the last of a buffer without an instance name. */
    static GlobalScope.Key<Boolean> innerArrayKey(String member) {
        return new GlobalScope.Key<>(Boolean.class, "inner array " + member);
    }

    void check(Declaration.InterfaceBlock node, List<Structs.Member> members) {
        checkStorage(node.name().origin());
        checkName(node.name());
        checkOnlyOne("push_constant", node.name());
        checkOnlyOne("shaderRecordEXT", node.name());
        new RayPayloads(cx).declare(node.name().text(), block);
        if (members.isEmpty() && node.isComplete()) {
            cx.report(SemanticError.EMPTY_STRUCT, node.name().origin(), "a block");
        }
        for (Structs.Member member : members) {
            cx.scopes.checkUnreserved(member.name());
            cx.declarations.check(member.entity());
            if (block.is("buffer")
                    && Shapes.isUnsized(member.type())
                    && !member.equals(members.get(members.size() - 1))) {
                if (!cx.has(Feature.IMPLICIT_BUFFER_ARRAYS)) {
                    cx.report(SemanticError.MISSING_SIZE, member.name().origin());
                } else if (node.instance() == null && !qualifiers.declaresBufferType()) {
                    cx.globals.put(innerArrayKey(member.name().text()), true);
                }
            }
            checkInherited(member, "stream");
            checkInherited(member, "xfb_buffer");
        }
        if (block.is("in") || block.is("out")) {
            checkLocations(node.name().text(), members);
            new FeedbackBuffers(cx).declare(block, members);
        } else if (qualifiers.setting("align") != null
                || members.stream()
                        .anyMatch(
                                member -> !member.entity().qualifiers().settings.isEmpty())) {
            new MemberOffsets(cx, qualifiers).check(members);
        }
    }

    private void checkStorage(Origin name) {
        switch (block.storage()) {
            case "uniform" -> cx.require(Feature.UNIFORM_BLOCKS, name);
            case "buffer" -> cx.require(Feature.BUFFER_BLOCKS, name);
            case "shared" -> cx.require(Feature.SHARED_BLOCKS, name);
            case "in", "out" -> {
                if (cx.require(Feature.IO_BLOCKS, name) && cx.isIn(block.is("in") ? Stage.VERTEX : Stage.FRAGMENT)) {
                    cx.report(
                            SemanticError.NOT_IN_STAGE,
                            name,
                            block.is("in") ? "vertex" : "fragment",
                            Reporter.quote(block.storage()) + " blocks");
                }
            }
            case "" -> {
                if (!qualifiers.isOpen) {
                    cx.report(SemanticError.MISSING_QUALIFIER, name, "a block", "`uniform`, `buffer`, `in` or `out`");
                }
            }
            default -> {}
        }
    }

    private void checkOnlyOne(String layout, Name name) {
        QualifierList.Setting setting = qualifiers.setting(layout);
        if (setting != null && !cx.isPrelude() && !cx.enables("GL_NV_push_constant_bank")) {
            GlobalScope.Key<String> key = new GlobalScope.Key<>(String.class, layout);
            String earlier = cx.globals.get(key);
            if (earlier != null) {
                cx.report(
                        SemanticError.BAD_LAYOUT,
                        setting.origin(),
                        layout,
                        "is for one block only, and " + Reporter.quote(earlier) + " has it");
            }
            cx.globals.put(key, name.text());
        }
    }

    private void checkName(Name name) {
        if (name.isMissing() || cx.isPrelude() || qualifiers.declaresBufferType()) {
            return;
        }
        cx.scopes.checkUnreserved(name);
        GlobalScope.Key<Boolean> inInterface = nameKey(block.storage() + " " + name.text());
        Symbol other = cx.scopes.find(name.text());
        if (cx.globals.get(inInterface) != null
                || (other != null && !Scopes.isReplaceable(other))
                || !cx.scopes.overloads(name.text()).isEmpty()) {
            cx.report(SemanticError.REDEFINITION, name.origin(), name.text());
        }
        cx.globals.put(inInterface, true);
        cx.globals.put(nameKey(name.text()), true);
    }

    /** A member may repeat its block's stream or buffer, but not change it. */
    private void checkInherited(Structs.Member member, String topic) {
        QualifierList.Setting own = member.entity().qualifiers().setting(topic);
        if (own != null && own.value() != null) {
            Qualifiers.Layout inherited = Objects.requireNonNullElse(
                    new StageLayouts(cx).inEffect(qualifiers, topic), new Qualifiers.Layout(topic, 0));
            if (inherited.value() != null && !own.value().equals(inherited.value())) {
                cx.report(
                        SemanticError.BAD_LAYOUT,
                        own.origin(),
                        topic,
                        "must be that of the block, " + inherited.value());
            }
        }
    }

    private void checkLocations(String name, List<Structs.Member> members) {
        List<Structs.Member> located = members.stream()
                .filter(member -> member.entity().qualifiers().setting("location") != null)
                .toList();
        if (located.isEmpty()) {
            new Locations(cx).declare(name, block);
            return;
        }
        Type perVertex = block.type() instanceof Type.Array array
                        && (cx.language.stage() == null
                                || new VertexArrays(cx).isArrayed(block.storage(), qualifiers.published))
                ? array.element()
                : block.type();
        QualifierList.Setting first =
                Objects.requireNonNull(located.get(0).entity().qualifiers().setting("location"));
        if (perVertex instanceof Type.Array) {
            cx.report(SemanticError.MISPLACED_QUALIFIER, first.origin(), "location", "a member of an array of blocks");
        } else if (qualifiers.setting("location") == null && located.size() < members.size()) {
            cx.report(
                    SemanticError.BAD_LAYOUT,
                    first.origin(),
                    "location",
                    "must be on the block, or on all of its members");
        } else {
            new Locations(cx).declare(block, members);
        }
    }
}
