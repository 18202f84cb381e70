package org.glslflow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.InstanceofCheck;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Java 17 cannot check that a chain of {@code instanceof} is complete. So a new kind of IR node fails here, with the name
 * of every class that tells its siblings apart and does not test for it. Handle it in those, and list it as reviewed once
 * the last branch of each that remains is right for it.
 */
class NodeKindsTest {
    private static final Set<Class<?>> REVIEWED = Set.of(
            Expr.Literal.class,
            Expr.Load.class,
            Expr.Shuffle.class,
            Expr.Extract.class,
            Expr.Operation.class,
            Expr.Builtin.class,
            Expr.Unknown.class,
            Stmt.Declare.class,
            Stmt.Assign.class,
            Stmt.Call.class,
            Stmt.Evaluate.class,
            Stmt.If.class,
            Stmt.Loop.class,
            Stmt.Switch.class,
            Stmt.Jump.class,
            Stmt.Return.class,
            Stmt.Variant.class,
            Stmt.Opaque.class,
            Stmt.Argument.In.class,
            Stmt.Argument.Out.class,
            Stmt.Argument.InOut.class,
            Place.Field.class,
            Place.Index.class,
            Place.Wildcard.class);

    /** The classes that test for other members of a family, and not for this one. */
    private static List<String> overlooking(Class<?> family, Class<?> kind) {
        Set<String> members = Arrays.stream(family.getPermittedSubclasses())
                .map(Class::getName)
                .collect(Collectors.toSet());
        // One test among many kinds picks out what a class cares about. Among two or three, it tells them all apart.
        int least = members.size() > 4 ? 2 : 1;
        return ArchitectureTest.PRODUCT.stream()
                .filter(type -> tested(type).filter(members::contains).count() >= least)
                .filter(type -> tested(type).noneMatch(kind.getName()::equals))
                .map(JavaClass::getName)
                .sorted()
                .toList();
    }

    private static Stream<String> tested(JavaClass type) {
        return type.getInstanceofChecks().stream()
                .map(InstanceofCheck::getRawType)
                .map(JavaClass::getName)
                .distinct();
    }

    @ParameterizedTest
    @ValueSource(classes = {Expr.class, Stmt.class, Stmt.Argument.class, Place.Step.class})
    void aNewKindIsHandledWhereverKindsAreToldApart(Class<?> family) {
        for (Class<?> kind : family.getPermittedSubclasses()) {
            if (!REVIEWED.contains(kind)) {
                assertEquals(List.of(), overlooking(family, kind), "these do not handle " + kind.getName());
            }
        }
    }

    @Test
    void findsTheClassesThatOverlookAKind() {
        assertTrue(overlooking(Stmt.class, Void.class)
                .containsAll(List.of("org.glslflow.ir.Mapper", "org.glslflow.ir.Walk")));
    }
}
