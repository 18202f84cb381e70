package org.glslflow;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layer rules of docs/architecture.md. A rule that matches no class fails. */
class ArchitectureTest {
    /** In each list, a package may depend only on those after it. */
    private static final List<String> SERVER = names("""
        cli launch lsp debug preview replay shadertest play ide dump assist rules findings edit source engine workspace host
        """);

    private static final List<String> OPTIMIZER = names("""
        initialization uniformity range pipeline rewrite analysis memory
        """);
    private static final List<String> READERS = names("nir mesa listing glsl");
    private static final List<String> MODEL = names("ir origin text");
    private static final List<String> LAYERS = Stream.of(SERVER, OPTIMIZER, List.of("runner"), READERS, MODEL)
            .flatMap(List::stream)
            .toList();

    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("org.glslflow");

    private static List<String> names(String words) {
        return List.of(words.strip().split("\\s+"));
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "org.glslflow." + name + "..").toArray(String[]::new);
    }

    private static void forbid(List<String> users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(PRODUCT);
    }

    private static void allowOnly(List<String> users, String used) {
        forbid(LAYERS.stream().filter(layer -> !users.contains(layer)).toList(), used);
    }

    @Test
    void everyPackageHasALayer() {
        assertEquals(
                Set.copyOf(LAYERS),
                PRODUCT.stream()
                        .map(each -> each.getPackageName().split("\\.")[2])
                        .collect(toSet()));
    }

    @Test
    void layersDependOneWay() {
        for (int i = 1; i < LAYERS.size(); i++) {
            forbid(List.of(LAYERS.get(i)), packages(LAYERS.subList(0, i)));
        }
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.glslflow.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertEquals(
                List.of(),
                PRODUCT.stream()
                        .filter(each ->
                                each.isTopLevelClass() && !each.getSimpleName().equals("package-info"))
                        .collect(groupingBy(JavaClass::getSimpleName))
                        .values()
                        .stream()
                        .filter(same -> same.size() > 1)
                        .toList());
    }

    @Test
    void optimizerKnowsNoSyntaxOrPositions() {
        forbid(OPTIMIZER, packages(READERS));
        forbid(OPTIMIZER, "org.glslflow.text..", "java.net..");
    }

    @Test
    void onlyTheServerKnowsFiles() {
        allowOnly(SERVER, "java.nio.file..");
    }

    @Test
    void eachLibraryIsSeenWhereItIsNeeded() {
        allowOnly(READERS, "org.antlr..");
        allowOnly(List.of("lsp", "debug", "preview"), "org.eclipse.lsp4j..");
        allowOnly(List.of("cli"), "picocli..");
    }
}
