package org.glslflow.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * Something by which a stage meets the others: an input, an output or a uniform, or a member of such a block.
 *
 * @param type for one vertex, also where a stage sees those of a whole primitive
 * @param block the block that it is a member of
 */
public record InterfaceVariable(
        Symbol symbol,
        Flow flow,
        Type type,
        Qualifiers qualifiers,
        @Nullable InterfaceVariable block) {
    public enum Flow {
        IN,
        OUT,
        UNIFORM
    }

    private record Known(GlobalScope scope, List<InterfaceVariable> ports) {}

    /** An edit inside a function leaves them as they are. */
    public static List<InterfaceVariable> of(Unit unit) {
        GlobalScope scope = unit.globals();
        return unit.derive(
                        Known.class,
                        previous ->
                                previous != null && previous.scope == scope ? previous : new Known(scope, gather(unit)))
                .ports;
    }

    private static List<InterfaceVariable> gather(Unit unit) {
        Stage stage = unit.preprocessed().language().stage();
        List<InterfaceVariable> ports = new ArrayList<>();
        for (Item item : unit.items()) {
            for (Symbol symbol : item.declared().symbols()) {
                if (symbol instanceof StructSymbol block && block.kind() == StructSymbol.Kind.BLOCK) {
                    addBlock(block, item.declared().symbols(), stage, ports);
                } else if (symbol instanceof VariableSymbol variable
                        && variable.kind() == VariableSymbol.Kind.ORDINARY
                        && !variable.isBuiltIn()) {
                    Flow flow = flow(variable.qualifiers(), stage);
                    if (flow != null) {
                        boolean isArrayed = isPerVertex(flow, variable.qualifiers(), stage);
                        ports.add(new InterfaceVariable(
                                variable,
                                flow,
                                isArrayed && variable.type() instanceof Type.Array array
                                        ? array.element()
                                        : variable.type(),
                                variable.qualifiers(),
                                null));
                    }
                }
            }
        }
        return ports;
    }

    private static void addBlock(
            StructSymbol block, List<Symbol> declared, @Nullable Stage stage, List<InterfaceVariable> ports) {
        Flow flow = flow(block.qualifiers(), stage);
        if (flow == null) {
            return;
        }
        InterfaceVariable whole = new InterfaceVariable(block, flow, block.type(), block.qualifiers(), null);
        ports.add(whole);
        Map<String, Symbol> members = new HashMap<>();
        for (Symbol symbol : declared) {
            if (symbol instanceof VariableSymbol variable && variable.kind() == VariableSymbol.Kind.BLOCK_MEMBER) {
                members.putIfAbsent(variable.name(), variable);
            }
        }
        for (FieldSymbol field : block.fields()) {
            Symbol member = members.getOrDefault(field.name(), field);
            ports.add(new InterfaceVariable(member, flow, field.type(), field.qualifiers(), whole));
        }
    }

    private static @Nullable Flow flow(Qualifiers qualifiers, @Nullable Stage stage) {
        if (qualifiers.has("uniform") || qualifiers.has("buffer")) {
            return Flow.UNIFORM;
        } else if (qualifiers.has("in") || qualifiers.has("attribute")) {
            return Flow.IN;
        } else if (qualifiers.has("out")) {
            return Flow.OUT;
        }
        return !qualifiers.has("varying") ? null : stage == Stage.FRAGMENT ? Flow.IN : Flow.OUT;
    }

    private static boolean isPerVertex(Flow flow, Qualifiers qualifiers, @Nullable Stage stage) {
        if (flow == Flow.UNIFORM || qualifiers.has("patch")) {
            return false;
        }
        return stage == Stage.TESS_CONTROL
                || stage == Stage.MESH
                || (flow == Flow.IN && (stage == Stage.TESS_EVALUATION || stage == Stage.GEOMETRY))
                || qualifiers.has("pervertexEXT")
                || qualifiers.has("pervertexNV");
    }

    public String name() {
        return symbol.name();
    }

    public @Nullable Integer location() {
        return flow == Flow.UNIFORM ? null : qualifiers.layoutValue("location");
    }

    /** Whether a linker pairs the two: by location if both have one, and otherwise by name. */
    public boolean meets(InterfaceVariable other) {
        if (block != null || other.block != null) {
            return block != null && other.block != null && name().equals(other.name()) && block.meets(other.block);
        }
        if ((symbol instanceof StructSymbol) != (other.symbol instanceof StructSymbol)) {
            return false;
        }
        return (location() == null || other.location() == null)
                ? name().equals(other.name())
                : Objects.equals(location(), other.location()) && component() == other.component();
    }

    private int component() {
        return Objects.requireNonNullElse(qualifiers.layoutValue("component"), 0);
    }
}
