package org.glslflow.ide;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.ShaderFinder;
import org.glslflow.workspace.Workspace;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every request survives a file that is cut off anywhere. {@code -Dshaders=FOLDER} tries other files than the examples. */
class TruncationTest {
    @TestFactory
    Stream<DynamicTest> cutOff() {
        Path folder = Path.of(System.getProperty("shaders", "../examples"));
        return new ShaderFinder(new Workspace(Options.NONE, new Disk()))
                .shadersIn(folder).stream()
                        .map(file -> dynamicTest(file.toString(), () -> {
                            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                            Random random = new Random(text.length());
                            for (int i = 0; i < 3; i++) {
                                int end = i == 0 ? text.length() : random.nextInt(text.length() + 1);
                                String name = file.getFileName().toString().replaceAll("[^\\w.]", "_");
                                assertDoesNotThrow(
                                        () -> FuzzTarget.exercise(name, text.substring(0, end)), () -> "cut at " + end);
                            }
                        }));
    }
}
