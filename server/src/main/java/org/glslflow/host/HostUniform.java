package org.glslflow.host;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A uniform that a shader declares and its host sets. Each list has one number, one for each component, or none if it is not
 * stated.
 */
public record HostUniform(
        String name, String type, String description, List<Double> initial, List<Double> least, List<Double> most) {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?");

    /** Those of a resource in which each declaration follows a line of comment. */
    static List<HostUniform> declaredIn(String resource) {
        List<String> lines = Preludes.named(resource).text().toString().lines().toList();
        List<HostUniform> uniforms = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            String[] words = lines.get(i).split("[ ,;]+", 0);
            for (int name = 2; name < words.length && words[0].equals("uniform"); name++) {
                String description = lines.get(i - 1).substring("// ".length());
                uniforms.add(new HostUniform(words[name], words[1], description, List.of(), List.of(), List.of()));
            }
        }
        return List.copyOf(uniforms);
    }

    /** The numbers of a value such as {@code 0.5} or {@code vec2(1.0, 2.0)}. */
    static List<Double> numbers(String value) {
        return NUMBER.matcher(value)
                .results()
                .map(found -> Double.valueOf(found.group()))
                .toList();
    }

    /** The description, with the range and the first value. */
    public String summary() {
        String range = least.isEmpty() || most.isEmpty() ? "" : " From " + spell(least) + " to " + spell(most) + ".";
        return (description + range + (initial.isEmpty() ? "" : " Starts at " + spell(initial) + ".")).strip();
    }

    private static String spell(List<Double> value) {
        String numbers = value.stream().map(String::valueOf).collect(Collectors.joining(", "));
        return value.size() == 1 ? numbers : "(" + numbers + ")";
    }
}
