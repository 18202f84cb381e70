package org.glslflow.ide.complete;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names, filed under the first letter of each word in them, so that typing looks at only a few. */
final class NamesByInitial {
    private final List<String> all;
    private final Map<Character, List<String>> byInitial = new HashMap<>();

    NamesByInitial(Collection<String> names) {
        all = List.copyOf(names);
        for (String name : all) {
            for (int i = 0; i < name.length(); i++) {
                if (Ranking.startsWord(name, i)) {
                    List<String> filed =
                            byInitial.computeIfAbsent(Character.toLowerCase(name.charAt(i)), key -> new ArrayList<>());
                    if (filed.isEmpty() || !filed.get(filed.size() - 1).equals(name)) {
                        filed.add(name);
                    }
                }
            }
        }
    }

    /** At least the names that match, in their order. */
    List<String> like(String typed) {
        return typed.isEmpty() ? all : byInitial.getOrDefault(Character.toLowerCase(typed.charAt(0)), List.of());
    }
}
