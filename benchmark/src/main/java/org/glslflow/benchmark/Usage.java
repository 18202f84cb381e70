package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a command took. CPU time and memory are read from Linux's {@code /proc}. */
record Usage(Figure millis, Figure cpuSeconds, Figure peakMib) {
    private static final Usage NO_ANSWER = new Usage(Figure.NO_ANSWER, Figure.NO_ANSWER, Figure.NO_ANSWER);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(45);
    private static final int POLL_MILLIS = 20;
    private static final double TICKS_PER_SECOND = 100;

    /** Runs a command. It has no answer if it fails, or takes over 45 seconds. */
    static Usage of(List<String> command) throws IOException, InterruptedException {
        double cpuBefore = cpuSecondsOfChildren();
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        double peak = 0;
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakMib(process));
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                process.destroyForcibly();
            }
        }
        Figure millis = Figure.of((System.nanoTime() - start) / 1e6);
        return process.exitValue() > 1
                ? NO_ANSWER
                : new Usage(millis, Figure.of(cpuSecondsOfChildren() - cpuBefore), Figure.of(peak));
    }

    static double residentMib(Process process) {
        return mebibytes(process, "VmRSS");
    }

    static double peakMib(Process process) {
        return mebibytes(process, "VmHWM");
    }

    private static double mebibytes(Process process, String field) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith(field))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    /** Fields 16 and 17 of {@code stat} are the user and system time of the children that have ended. */
    private static double cpuSecondsOfChildren() throws IOException {
        String[] fields = Files.readString(Path.of("/proc/self/stat")).split(" ", -1);
        return (Long.parseLong(fields[15]) + Long.parseLong(fields[16])) / TICKS_PER_SECOND;
    }
}
