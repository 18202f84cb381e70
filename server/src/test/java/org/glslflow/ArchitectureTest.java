package org.glslflow;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layer rules of docs/architecture.md. */
class ArchitectureTest {
    private static final String[] OPTIMIZER =
            packages("memory", "analysis", "rewrite", "pipeline", "interp", "range", "uniformity", "initialization");
    /** Each may depend only on those after it. */
    private static final String[] SERVER = packages(
            "cli",
            "lsp",
            "ide",
            "dump",
            "assist",
            "rules",
            "findings",
            "edit",
            "source",
            "engine",
            "workspace",
            "host");

    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("org.glslflow");

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "org.glslflow." + name + "..").toArray(String[]::new);
    }

    private static void forbid(String[] users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(users)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.glslflow.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void readersKnowNoFiles() {
        forbid(packages("text", "origin", "ir", "glsl", "mesa", "nir"), "java.nio.file..");
    }

    @Test
    void optimizerKnowsNoSyntaxPositionsOrFiles() {
        forbid(OPTIMIZER, packages("text", "glsl", "mesa", "nir"));
        forbid(OPTIMIZER, "org.antlr..", "java.nio.file..", "java.net..");
    }

    @Test
    void serverLayersDependOneWay() {
        for (int i = 1; i < SERVER.length; i++) {
            forbid(new String[] {SERVER[i]}, Arrays.copyOf(SERVER, i));
        }
    }

    @Test
    void serverSeesNoAntlr() {
        forbid(SERVER, "org.antlr..");
    }

    @Test
    void onlyTheShellsSeeTheirLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.glslflow.lsp")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.lsp4j..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackage("org.glslflow.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PRODUCT);
    }
}
