package org.glslflow.ide.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Mention;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * The uses of a name in one shader, in all its configurations.
 *
 * <p>It compiles the shader as it is, then a cover of the spellings that were inactive, then the configurations in which a
 * spelling may mean another declaration. What is left when those run out, such as the body of an unused macro, goes by its
 * tokens. Each compilation is one step of the search.
 */
final class ShaderUses {
    private final SearchSteps steps;
    private final UseGroups groups;
    private final String name;
    private final Source source;
    private final List<WrittenName> spellings;
    /** The only lines to look at, or null. */
    private final @Nullable Location window;

    private final List<Unit> planned = new ArrayList<>();
    /** Those that have the name. */
    private final List<Unit> units = new ArrayList<>();

    private final Set<Location> seen = new HashSet<>();
    private final Set<Location> resolved = new HashSet<>();
    private final Set<Location> unconditional = new HashSet<>();
    private final Map<Unit, Set<Configuration>> tried = new HashMap<>();

    ShaderUses(
            SearchSteps steps,
            UseGroups groups,
            Source source,
            List<WrittenName> spellings,
            @Nullable Location window) {
        this.steps = steps;
        this.groups = groups;
        this.source = source;
        this.spellings = spellings;
        this.window = window;
        name = groups.name();
    }

    /** Its compilations that have the name, in the stage of one that is planned. */
    Stream<Unit> compiledAs(Unit stage) {
        return units.stream()
                .filter(unit -> unit.plan().language().stage()
                        == stage.plan().language().stage());
    }

    /** The lines in {@code needed} are compiled whatever that costs, and those in {@code wanted} if there is a budget. */
    void compile(List<Unit> asPlanned, List<Location> needed, List<Location> wanted) {
        planned.addAll(asPlanned);
        asPlanned.forEach(unit -> steps.later(() -> scan(unit)));
        steps.later(() -> cover(0, needed, wanted));
    }

    /** What a line pastes or drops depends on the macros in it, so it is compiled with each of their meanings. */
    private void compileEachMeaning(List<Location> lines) {
        for (Location line : lines) {
            steps.later(() -> {
                for (Unit unit : planned) {
                    Configuration reaching = unit.knobs().reaching(line);
                    List<Configuration> others =
                            reaching == null ? null : unit.knobs().combinations(line, Knobs.Extent.TYPES, reaching);
                    Objects.requireNonNullElse(others, List.<Configuration>of())
                            .forEach(other -> compileUnder(unit, other));
                }
            });
        }
    }

    /** Each stage covers what the earlier ones cannot reach. */
    private void cover(int index, List<Location> needed, List<Location> wanted) {
        if (index == planned.size()) {
            // A line may be active while a macro drops the argument that has the name.
            compileEachMeaning(
                    needed.stream().filter(place -> !resolved.contains(place)).toList());
            tryRivals();
            return;
        }
        Unit unit = planned.get(index);
        if (unit.isShownWith(planned.get(0))) {
            coverOf(unit, needed).forEach(configuration -> compileUnder(unit, configuration));
            if (steps.affords(sizeOf(unit))) {
                coverOf(unit, wanted).forEach(configuration -> tryUnder(unit, configuration));
            }
        }
        steps.later(() -> cover(index + 1, needed, wanted));
    }

    private List<Configuration> coverOf(Unit unit, List<Location> lines) {
        List<Location> missing =
                lines.stream().filter(line -> !seen.contains(line)).toList();
        return missing.isEmpty() ? List.of() : unit.knobs().cover(missing, () -> {});
    }

    /** Returns whether the configuration is compiled, now or later. */
    private boolean tryUnder(Unit unit, Configuration configuration) {
        if (steps.affords(sizeOf(unit))) {
            compileUnder(unit, configuration);
        }
        return triedFor(unit).contains(configuration);
    }

    private void compileUnder(Unit unit, Configuration configuration) {
        if (triedFor(unit).add(configuration)) {
            steps.spend(sizeOf(unit));
            steps.later(() -> scan(unit.under(configuration)));
        }
    }

    private Set<Configuration> triedFor(Unit unit) {
        return tried.computeIfAbsent(unit, key -> new HashSet<>(Set.of(Configuration.AS_WRITTEN)));
    }

    private static int sizeOf(Unit unit) {
        return unit.preprocessed().sources().values().stream()
                .mapToInt(each -> SearchSteps.sizeOf(each))
                .sum();
    }

    /** Where a declaration, or the type of an operand, comes and goes with a condition, one use may mean several. */
    private void tryRivals() {
        List<WrittenName> declarations =
                spellings.stream().filter(WrittenName::declares).toList();
        for (WrittenName use : declarations.size() < 2 ? List.<WrittenName>of() : spellings) {
            if (!use.declares() && resolved.contains(use.location())) {
                steps.later(() -> tryRivals(use, declarations));
            }
        }
        steps.last(() -> sortTheRest());
    }

    /**
     * A macro's body or a header that names a local is read in several places, and the compilations need not have had them
     * all, so each of those readings counts by its tokens too.
     */
    private void sortTheRest() {
        Map<Location, List<WrittenName>> byPlace =
                spellings.stream().collect(Collectors.groupingBy(WrittenName::location));
        Set<WrittenName> repeated = new HashSet<>();
        for (List<WrittenName> readings : byPlace.values()) {
            if (readings.size() > 1
                    && readings.stream().anyMatch(each -> !each.locals().isEmpty())) {
                // One reading outside any function is that of the definition itself.
                boolean isUsedOutside = readings.stream()
                                .filter(each -> each.function() == null)
                                .count()
                        > 1;
                readings.stream()
                        .filter(each -> isUsedOutside || each.function() != null)
                        .forEach(repeated::add);
            }
        }
        groups.addByTokens(spellings, each -> !resolved.contains(each.location()) || repeated.contains(each));
    }

    private void tryRivals(WrittenName use, List<WrittenName> declarations) {
        List<WrittenName> candidates = declarations.stream()
                .filter(each -> use.locals().contains(each.location())
                        || each.context() == WrittenName.Context.MACRO
                        || (use.mayBeGlobal() && each.mayBeGlobal())
                        || (use.context() == WrittenName.Context.MEMBER && each.context() == use.context()))
                .toList();
        // Types choose among fields and overloads. That is too much work for the highlights, which have a window.
        boolean goesByType = window == null
                && (use.context() == WrittenName.Context.MEMBER || use.context() == WrittenName.Context.CALL);
        boolean comesAndGoes = candidates.stream().anyMatch(this::isConditional);
        if (!(goesByType || comesAndGoes)
                || candidates.stream().allMatch(each -> groups.areJoined(each.location(), use.location()))) {
            return;
        }
        boolean isSettled = true;
        for (Unit unit : planned) {
            List<Configuration> others = !comesAndGoes || steps.affords(sizeOf(unit))
                    ? unit.knobs().combinations(use.location(), Knobs.Extent.TYPES, Configuration.AS_WRITTEN)
                    : null;
            isSettled &= others != null && others.stream().allMatch(other -> tryUnder(unit, other));
        }
        if (!isSettled) {
            candidates.forEach(each -> groups.join(each.location(), use.location()));
        }
    }

    private boolean isConditional(WrittenName declaration) {
        return declaration.isConditional()
                || (declaration.locals().isEmpty() && !unconditional.contains(declaration.location()));
    }

    void scan(Unit unit) {
        List<NameUse> uses = new ArrayList<>();
        for (Item item : window == null ? unit.items() : Items.in(unit, window.uri(), window.range())) {
            if (item.chunk().mayHaveWord(name)) {
                scan(unit, item, uses);
                noteSwizzles(unit, item);
            }
        }
        for (Preprocessed.MacroUse use : window == null
                ? unit.preprocessed().macroUses()
                : unit.preprocessed().macroUsesNear(window.uri(), window.range())) {
            if (use.name().is(name)) {
                Mention.Role role = use.name() == use.macro().name() ? Mention.Role.DECLARATION : Mention.Role.READ;
                uses.add(new NameUse(
                        unit, unit.locate(use.name().span()), new Meaning.OfMacro(use.macro()), role, null));
            }
        }
        for (NameUse use : uses) {
            groups.add(use, source);
            seen.add(use.location());
            if (!use.isUndeclared()) {
                resolved.add(use.location());
            }
            if (use.item() != null && unit.knobs().isAlwaysRead(unit.locate(use.item()))) {
                unconditional.add(use.location());
            }
        }
        if (!uses.isEmpty()) {
            units.add(unit);
        }
    }

    private void scan(Unit unit, Item item, List<NameUse> uses) {
        for (Occurrence occurrence : Items.occurrences(item)) {
            Token token = item.chunk().token(occurrence.token());
            if (token.is(name)) {
                Mention.Role role = switch (occurrence.role()) {
                    case DECLARATION -> Mention.Role.DECLARATION;
                    case WRITE, READ_WRITE -> Mention.Role.WRITE;
                    case READ, MENTION, CALL, TYPE -> Mention.Role.READ;
                };
                NameUse use = new NameUse(
                        unit,
                        unit.locate(token.span()),
                        new Meaning.OfSymbol(occurrence.symbol(), occurrence.token()),
                        role,
                        item);
                uses.add(use);
                if (occurrence.role() == Occurrence.Role.CALL) {
                    rivals(unit, item, occurrence.token()).forEach(rival -> groups.join(use, rival));
                }
            }
        }
    }

    /** The checker names nothing there, but it shows that they are no macros. */
    private void noteSwizzles(Unit unit, Item item) {
        List<Token> tokens = UseGroups.mayBeSwizzle(name) ? item.chunk().tokens() : List.of();
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i).is(name) && tokens.get(i - 1).is(".")) {
                resolved.add(unit.locate(tokens.get(i).span()));
            }
        }
    }

    /** The overloads that a call could equally mean, because the type of an argument is unknown. */
    private List<FunctionSymbol> rivals(Unit unit, Item item, int token) {
        Overloads overloads = unit.globals().get(Overloads.key(name));
        Expression.Call call = overloads == null
                        || overloads.functions().size() < 2
                        || unit.plan().isStandIn()
                ? null
                : Items.callAt(item, token);
        if (overloads == null
                || call == null
                || call.arguments().stream()
                        .noneMatch(argument -> Type.UNKNOWN.equals(Items.typeAt(item, argument.origin())))) {
            return List.of();
        }
        return overloads.functions().stream()
                .filter(function ->
                        function.parameters().size() == call.arguments().size())
                .toList();
    }
}
