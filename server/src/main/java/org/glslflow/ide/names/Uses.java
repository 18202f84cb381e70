package org.glslflow.ide.names;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.ide.api.Mention;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.workspace.Workspace;

/**
 * Every use of one thing.
 *
 * @param spelled those that no compilation resolved
 * @param shaders the shaders that may compile any of them
 * @param functions the names of the functions that declare it as a local
 * @param crossesLikelyStages whether some are in a stage whose pairing is only likely
 * @param areAllCompiled whether each of the shaders was compiled, and none went by its tokens alone
 */
public record Uses(
        List<NameUse> compiled,
        List<WrittenName> spelled,
        List<Source> shaders,
        Set<Location> functions,
        boolean crossesLikelyStages,
        boolean areAllCompiled) {
    /** One for each place in a file, in order. */
    public List<Mention> mentions(Workspace workspace) {
        Map<Location, Mention.Role> roles = new HashMap<>();
        compiled.forEach(
                use -> roles.merge(use.location(), use.role(), (one, other) -> one == Mention.Role.READ ? other : one));
        spelled.forEach(each -> roles.putIfAbsent(each.location(), each.role()));
        return roles.entrySet().stream()
                .filter(entry -> workspace.text(entry.getKey().uri()) != null)
                .map(entry -> new Mention(inOneFile(entry.getKey(), workspace), entry.getValue()))
                .collect(Collectors.toMap(Mention::location, mention -> mention, (one, other) -> one))
                .values()
                .stream()
                .sorted(Mention.IN_ORDER)
                .toList();
    }

    private static Location inOneFile(Location location, Workspace workspace) {
        Path file = Workspace.path(location.uri());
        return file == null ? location : new Location(workspace.identity(file), location.range());
    }
}
