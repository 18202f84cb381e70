package org.glslflow.glsl.builtin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.ir.Type;
import org.junit.jupiter.api.Test;

/** Rows are read lazily, so only reading every one of them shows that none is malformed. */
class TablesTest {
    private static void assertSound(String name, Gate gate) {
        assertEquals(
                List.of(),
                gate.extensions().stream()
                        .filter(extension -> !Extensions.isKnown(extension))
                        .toList(),
                name);
    }

    @Test
    void everyFunctionRowGivesOverloads() {
        Table table = new Table("functions.txt");
        for (String name : table.names()) {
            for (Table.Row row : table.rows(name)) {
                assertFalse(GenericSignature.expand(name, row).isEmpty(), name + row.text());
                assertSound(name, row.gate());
            }
        }
    }

    @Test
    void aFunctionThatReturnsNothingDoesSomething() {
        for (String name : BuiltinFunctions.names(Language.ANY)) {
            for (Overload overload : BuiltinFunctions.named(name)) {
                boolean writes = overload.parameters().stream().anyMatch(p -> p.direction() != Overload.Direction.IN);
                assertTrue(
                        !overload.result().equals(Type.VOID)
                                || writes
                                || overload.intrinsic().hasSideEffects(),
                        name);
            }
        }
    }

    @Test
    void everyCoreNameIsDescribed() {
        for (Version version : Version.all()) {
            Language core = Language.ANY.withVersion(version);
            Stream<String> functions = BuiltinFunctions.names(core).stream();
            List<String> undescribed = Stream.concat(functions, BuiltinVariables.names(core).stream())
                    .filter(name -> Description.of(name) == null)
                    .toList();
            assertEquals(List.of(), undescribed);
        }
        assertTrue(Objects.requireNonNull(Description.of("dFdyFine")).url().endsWith("/dFdx.xhtml"));
    }

    @Test
    void gatesNameOnlyKnownExtensions() {
        Language any = Language.ANY;
        BuiltinVariables.names(any)
                .forEach(name -> BuiltinVariables.named(name).forEach(v -> assertSound(name, v.gate())));
        LayoutQualifier.names(any)
                .forEach(name -> LayoutQualifier.named(name).forEach(q -> assertSound(name, q.gate())));
        Stream.concat(Keywords.names(any).stream(), BuiltinTypes.names(any).stream())
                .forEach(word -> assertSound(word, Objects.requireNonNull(Keywords.gate(word))));
        for (String name : new Table("structs.txt").names()) {
            Objects.requireNonNull(BuiltinStructs.named(name)).members().forEach(TablesTest::assertSound);
        }
        for (Feature feature : Feature.values()) {
            assertSound(feature.name(), feature.gate());
        }
        for (String name : Extensions.names(any)) {
            assertTrue(Extensions.enable(any, name).extensions().stream().allMatch(Extensions::isKnown), name);
        }
    }
}
