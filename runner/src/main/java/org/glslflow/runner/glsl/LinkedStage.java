package org.glslflow.runner.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Mapper;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.Linkage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.compile.TightLayouts;
import org.glslflow.runner.compile.WordLayout;
import org.jspecify.annotations.Nullable;

/** The units of one stage, linked. It can say which tokens a site means. */
public final class LinkedStage {
    /** Buffers of different descriptor sets get bindings that are this far apart. */
    private static final int BINDINGS_PER_SET = 1000;

    private final List<Routine> initializers = new ArrayList<>();
    private final Map<Callee.Signature, Routine> routines = new LinkedHashMap<>();
    private final Map<String, Place.Root> globals = new HashMap<>();
    private final Map<String, double[]> uniformDefaults = new HashMap<>();
    private final Integer[] workgroup = {1, 1, 1};
    private final Map<Variable, Linkage> linkage = new HashMap<>();
    private final IdentityHashMap<Routine, Item> items = new IdentityHashMap<>();
    private final Map<Integer, Integer> nextCounter = new HashMap<>();
    private final Set<String> layouts = new HashSet<>();
    private final StageProgram program;

    /**
     * @param units globals of the same name in several of them are one
     * @param entryInputs if there is no {@code main}, the inputs that the function which the host calls takes, by name
     * @throws CannotRun if there is no entry point
     */
    public LinkedStage(List<CheckedUnit> units, StageProgram.Role role, List<String> entryInputs) {
        for (CheckedUnit unit : units) {
            add(unit, unit != units.get(0));
        }
        Routine entry = routines.values().stream()
                .filter(Routine::isEntryPoint)
                .findFirst()
                .or(() -> routines.values().stream()
                        .filter(called -> called.isCalledByHost() && HostCall.fits(called, entryInputs))
                        .findFirst()
                        .map(called -> HostCall.of(called, entryInputs)))
                .orElseThrow(() -> new CannotRun(null, "the shader has no entry point that draws a picture"));
        if (units.size() > 1) {
            List.copyOf(routines.values()).forEach(this::resolveCalls);
        }
        program = new StageProgram(
                role, initializers, entry, routines, linkage, uniformDefaults, List.of(workgroup), layouts);
    }

    private void add(CheckedUnit unit, boolean isFurther) {
        for (int i = 0; i < unit.items().size(); i++) {
            Item item = unit.items().get(i);
            declare(item, unit.scopeAfter(i), isFurther);
            Routine routine = item.routine();
            if (routine != null) {
                routines.put(routine.signature(), own(routine, item, isFurther));
            }
        }
        for (Qualifiers.Layout layout : unit.scopeAfter(unit.items().size() - 1).all(Qualifiers.Layout.class)) {
            int axis = List.of("local_size_x", "local_size_y", "local_size_z").indexOf(layout.name());
            if (axis >= 0 && layout.value() != null) {
                workgroup[axis] = layout.value();
            }
            layouts.add(layout.name());
        }
    }

    /** Notes whose a routine is. That of a further unit is made to use the globals that were declared first. */
    private Routine own(Routine routine, Item item, boolean isFurther) {
        Mapper toFirst = new Mapper() {
            @Override
            public Expr expression(Expr expression) {
                return super.expression(withArrayLength(expression, item));
            }

            @Override
            public Place place(Place place) {
                Place mapped = super.place(place);
                boolean isGlobal =
                        place.root() instanceof Variable && !place.storage().isLocal();
                return isGlobal
                        ? new Place(
                                globals.getOrDefault(place.root().toString(), mapped.root()),
                                mapped.path(),
                                mapped.swizzle())
                        : mapped;
            }
        };
        boolean[] hasUnknown = {false};
        Walk.expressions(routine.body(), each -> hasUnknown[0] |= each instanceof Expr.Unknown);
        Routine linked = isFurther || hasUnknown[0] ? routine.withBody(toFirst.block(routine.body())) : routine;
        items.put(linked, item);
        return linked;
    }

    /** The length of an array that is sized by its use is known only now, so the IR has left it unknown. */
    private static Expr withArrayLength(Expr expression, Item item) {
        Origin origin = expression.origin();
        Body body = item.body();
        boolean isLength = expression instanceof Expr.Unknown
                && origin.end() - origin.start() == 5
                && item.chunk().token(origin.start() + 2).is("length");
        Occurrence name = body != null && isLength ? body.names().occurrenceAt(origin.start()) : null;
        if (name == null || !(name.symbol() instanceof VariableSymbol array)) {
            return expression;
        }
        Expr whole = new Expr.Load(Place.of(array.variable()), origin);
        return new Expr.Builtin(Callee.Intrinsic.of("arrayLength", List.of()), List.of(whole), Type.INT, origin);
    }

    /** Each unit has struct types of its own, so signatures from different ones are matched by their spelling. */
    private void resolveCalls(Routine routine) {
        Walk.statements(routine.body(), statement -> {
            if (statement instanceof Stmt.Call call && call.callee() instanceof Callee.Signature wanted) {
                routines.values().stream()
                        .filter(other -> other.signature().toString().equals(wanted.toString()))
                        .findFirst()
                        .ifPresent(other -> routines.putIfAbsent(wanted, other));
            }
        });
    }

    public StageProgram program() {
        return program;
    }

    /** The item whose tokens a site counts, or null if it is of another stage. */
    public @Nullable Item itemOf(CodeSite site) {
        return items.get(site.routine());
    }

    private void declare(Item item, GlobalScope scope, boolean isFurther) {
        List<Stmt> statements = new ArrayList<>();
        List<VariableSymbol> members = new ArrayList<>();
        for (TypedStmt.Declare global : item.declared().initializers()) {
            VariableSymbol symbol = global.symbol();
            if (symbol.kind() == VariableSymbol.Kind.SPECIALIZATION_CONSTANT && symbol.value() != null) {
                Expr value = Expr.Literal.of(symbol.value());
                statements.add(new Stmt.Assign(
                        Place.of(symbol.variable()),
                        value,
                        Stmt.Assign.Form.INITIALIZER,
                        global.name(),
                        global.origin()));
            } else if (global.defaultValue() != null) {
                addDefault(symbol.name(), global.defaultValue());
            }
        }
        statements.addAll(item.initializers());
        if (!statements.isEmpty()) {
            Origin all = new Origin(0, item.chunk().tokens().size());
            Routine initializer = new Routine(
                    new Callee.Signature("", List.of()), Type.VOID, List.of(), statements, Routine.Role.ORDINARY, all);
            initializers.add(own(initializer, item, isFurther));
        }
        int nextLocation = -1;
        for (Symbol declared : item.declared().symbols()) {
            if (declared instanceof VariableSymbol symbol) {
                if (symbol.isBuiltIn()) {
                    symbol.qualifiers().layouts().forEach(layout -> layouts.add(layout.name()));
                }
                if (symbol.kind() == VariableSymbol.Kind.BLOCK_MEMBER
                        && symbol.qualifiers().has("buffer")) {
                    members.add(symbol);
                } else {
                    Variable first = (Variable) globals.getOrDefault(symbol.name(), symbol.variable());
                    if (!isFurther || Type.lengthOf(symbol.type()) > 0 || !linkage.containsKey(first)) {
                        Linkage own = link(symbol, scope);
                        if (symbol.kind() == VariableSymbol.Kind.BLOCK_MEMBER && !symbol.isBuiltIn()) {
                            StructSymbol block = blockOf(item);
                            own = own.asMember(
                                    block.name() + "." + symbol.name(), memberLocation(block, symbol, nextLocation));
                            nextLocation = own.location() < 0 ? -1 : own.location() + Port.slots(symbol.type());
                        }
                        linkage.put(first, own);
                    }
                }
                globals.putIfAbsent(symbol.name(), symbol.variable());
            }
        }
        if (!members.isEmpty()) {
            linkMembers(members);
        }
    }

    private void addDefault(String name, Constant value) {
        if (value instanceof Constant.Components numbers) {
            uniformDefaults.put(
                    name,
                    IntStream.range(0, numbers.type().size())
                            .mapToDouble(numbers::asDouble)
                            .toArray());
            return;
        }
        List<Constant> parts = ((Constant.Aggregate) value).parts();
        for (int i = 0; i < parts.size(); i++) {
            addDefault(
                    value.type() instanceof Type.Struct struct
                            ? name + "." + struct.fields().get(i).name()
                            : name + "[" + i + "]",
                    parts.get(i));
        }
    }

    /** The members of a buffer block that has no instance name. Each has the block's qualifiers before its own. */
    private void linkMembers(List<VariableSymbol> members) {
        Qualifiers block = members.get(0).qualifiers();
        WordLayout layout = new BufferLayouts(block)
                .block(
                        members.stream().map(VariableSymbol::type).toList(),
                        members.stream().map(VariableSymbol::qualifiers).toList());
        for (int i = 0; i < members.size(); i++) {
            VariableSymbol member = members.get(i);
            linkage.put(
                    member.variable(),
                    new Linkage(
                            member.type(),
                            null,
                            -1,
                            0,
                            bufferBinding(block),
                            layout.offsets().get(i),
                            Linkage.Interpolation.FLAT,
                            layout.parts().get(i),
                            Map.of()));
        }
    }

    private static StructSymbol blockOf(Item item) {
        return (StructSymbol) item.declared().names().occurrences().stream()
                .map(Occurrence::symbol)
                .filter(symbol -> symbol instanceof StructSymbol block && block.kind() == StructSymbol.Kind.BLOCK)
                .findFirst()
                .orElseThrow();
    }

    /** A member with no location of its own follows the one before. Its qualifiers start with those of its block. */
    private static int memberLocation(StructSymbol block, VariableSymbol member, int next) {
        int inherited = block.qualifiers().layouts().size();
        boolean hasOwn = member.qualifiers().layouts().stream()
                .skip(inherited)
                .anyMatch(layout -> layout.name().equals("location"));
        return hasOwn || next < 0 ? number(member.qualifiers(), "location", -1) : next;
    }

    private static int bufferBinding(Qualifiers qualifiers) {
        return number(qualifiers, "set", 0) * BINDINGS_PER_SET + number(qualifiers, "binding", 0);
    }

    private Linkage link(VariableSymbol symbol, GlobalScope scope) {
        Qualifiers qualifiers = symbol.qualifiers();
        Type element = symbol.type();
        while (element instanceof Type.Array array) {
            element = array.element();
        }
        StructSymbol block =
                symbol.kind() == VariableSymbol.Kind.BLOCK_INSTANCE ? scope.get(GlobalScope.structKey(element)) : null;
        Map<String, Linkage> members = new HashMap<>();
        WordLayout buffer = null;
        if (block != null) {
            for (FieldSymbol field : block.fields()) {
                members.put(field.name(), described(field.type(), field.qualifiers(), null, -1, 0, null, Map.of()));
            }
            buffer = qualifiers.has("buffer") ? new BufferLayouts(qualifiers).instance(symbol.type(), block) : null;
        }
        int binding = buffer == null ? number(qualifiers, "binding", -1) : bufferBinding(qualifiers);
        int offset = 0;
        if (element.toString().equals("atomic_uint")) {
            offset = number(qualifiers, "offset", 4 * nextCounter.getOrDefault(binding, 0)) / 4;
            nextCounter.put(
                    binding, offset + new TightLayouts(true).of(symbol.type()).size());
        }
        return described(
                symbol.type(), qualifiers, block == null ? null : block.name(), binding, offset, buffer, members);
    }

    private static Linkage described(
            Type type,
            Qualifiers qualifiers,
            @Nullable String block,
            int binding,
            int offset,
            @Nullable WordLayout buffer,
            Map<String, Linkage> members) {
        Linkage.Interpolation interpolation = qualifiers.has("flat")
                ? Linkage.Interpolation.FLAT
                : qualifiers.has("noperspective") ? Linkage.Interpolation.NO_PERSPECTIVE : Linkage.Interpolation.SMOOTH;
        return new Linkage(
                type,
                block,
                number(qualifiers, "location", -1),
                number(qualifiers, "component", 0),
                binding,
                offset,
                interpolation,
                buffer,
                members);
    }

    static int number(Qualifiers qualifiers, String layout, int otherwise) {
        return Objects.requireNonNullElse(qualifiers.layoutValue(layout), otherwise);
    }
}
