package org.glslflow.ide.names;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.ide.api.Mention;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * Finds a home for the spellings that no unit could resolve. They are mostly under a condition that goes with the one on
 * their declaration, so that no single override makes both active.
 */
final class UnresolvedUses {
    private UnresolvedUses() {}

    static void adopt(UseGroups groups, String name) {
        List<NameUse> declarations = groups.byLocation().stream()
                .flatMap(List::stream)
                .filter(use -> use.role() == Mention.Role.DECLARATION)
                .toList();
        for (List<NameUse> readings : groups.byLocation()) {
            NameUse use = readings.get(0);
            if (readings.stream().allMatch(UnresolvedUses::isStray)) {
                homes(use, declarations, name).forEach(home -> groups.join(use.location(), home.location()));
            }
        }
    }

    private static boolean isStray(NameUse use) {
        return use.isUndeclared()
                || (use.meaning() instanceof Meaning.OfMacro known && known.macro() == null)
                || (use.meaning() instanceof Meaning.Selection selection
                        && !(selection.receiver() instanceof Type.Numeric
                                || selection.receiver() instanceof Type.Array));
    }

    private static List<NameUse> homes(NameUse stray, List<NameUse> declarations, String name) {
        if (stray.meaning() instanceof Meaning.Selection) {
            return name.matches("[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}")
                    ? List.of()
                    : declarations.stream()
                            .filter(use -> use.symbol() instanceof FieldSymbol)
                            .toList();
        }
        if (stray.meaning() instanceof Meaning.OfMacro) {
            return declarations.stream()
                    .filter(use -> use.meaning() instanceof Meaning.OfMacro && isInUnit(use, stray))
                    .toList();
        }
        Optional<NameUse> local = declarations.stream()
                .filter(use ->
                        use.isLocal() && stray.item() != null && Objects.equals(functionOf(use), functionOf(stray)))
                .filter(use -> use.location()
                        .range()
                        .start()
                        .isBefore(stray.location().range().start()))
                .max(Comparator.comparing(use -> use.location().range().start()));
        return local.map(List::of)
                .orElseGet(() -> declarations.stream()
                        .filter(use -> !use.isLocal()
                                && !(use.symbol() instanceof FieldSymbol)
                                && !(use.meaning() instanceof Meaning.MacroParameter))
                        .filter(use -> isInUnit(use, stray) || isInUnit(stray, use))
                        .toList());
    }

    private static boolean isInUnit(NameUse use, NameUse other) {
        return Items.within(other.unit(), use.location().uri(), use.location().range()) != null;
    }

    private static @Nullable Location functionOf(NameUse use) {
        return use.item() == null
                ? null
                : use.unit().locate(use.item().chunk().token(0).site());
    }
}
