package org.glslflow.ide.navigate;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.Engine;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.host.Hosts;
import org.glslflow.host.embed.UniformMentions;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.names.NameUse;
import org.glslflow.ide.names.Uses;
import org.glslflow.ide.names.WrittenName;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.HostPrograms;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The places where a host program names a uniform or a vertex attribute, in the files that load or hold its shaders; and
 * where a host's own files name an option. */
final class HostUses {
    record Use(Location location, boolean isShorthand) {}

    private HostUses() {}

    static List<Use> of(String name, Uses uses, Engine engine) {
        List<Use> found = new ArrayList<>(inPrograms(name, uses, engine));
        if (!uses.shaders().isEmpty() && isMacroOrGlobalVariable(uses)) {
            Hosts.mentionsOf(
                            name,
                            uses.shaders().get(0).uri(),
                            engine.workspace().includes().neighbours())
                    .forEach(location -> found.add(new Use(location, false)));
        }
        return found;
    }

    private static boolean isMacroOrGlobalVariable(Uses uses) {
        return uses.spelled().stream()
                        .anyMatch(each -> each.declares()
                                && (each.context() == WrittenName.Context.MACRO
                                        || (each.context() == WrittenName.Context.CODE && each.mayBeGlobal())))
                || uses.compiled().stream()
                        .anyMatch(use -> use.role() == Mention.Role.DECLARATION
                                && (use.symbol() == null
                                        || (use.symbol() instanceof VariableSymbol && !use.isLocal())));
    }

    private static List<Use> inPrograms(String name, Uses uses, Engine engine) {
        Set<String> owners = new HashSet<>();
        uses.compiled().stream()
                .filter(use -> use.role() == Mention.Role.DECLARATION)
                .forEach(use -> addOwners(use, owners));
        if (uses.spelled().stream().anyMatch(WrittenName::isInterface)) {
            owners.add("");
        }
        List<Use> found = new ArrayList<>();
        if (owners.isEmpty()) {
            return found;
        }
        Workspace workspace = engine.workspace();
        Set<URI> files = uses.shaders().stream().map(Source::uri).collect(Collectors.toCollection(LinkedHashSet::new));
        Set<String> names = files.stream().map(FileKind::name).collect(Collectors.toSet());
        Set<URI> programs = new LinkedHashSet<>(HostPrograms.with(name, files, workspace));
        files.stream().filter(file -> workspace.kind(file) == FileKind.HOST).forEach(programs::add);
        for (URI program : programs) {
            List<Source> embedded = files.contains(program) ? Items.sources(engine.document(program)) : List.of();
            boolean[] isOurs = {false};
            UniformMentions.Shaders shaders = (literal, content) -> {
                UniformMentions.Shader shader = embedded.stream()
                        .filter(source -> literal.touches(source.range()))
                        .findFirst()
                        .map(source -> whose(uses.shaders().contains(source)))
                        .orElseGet(() -> named(content, program, files, names, workspace));
                isOurs[0] |= shader == UniformMentions.Shader.OURS;
                return shader;
            };
            var mentions = UniformMentions.find(
                    program, Objects.requireNonNull(workspace.text(program)), name, owners, shaders);
            if (isOurs[0] || files.contains(program)) {
                mentions.stream()
                        .filter(mention -> embedded.stream()
                                .noneMatch(
                                        source -> source.covers(mention.range().start())))
                        .forEach(mention ->
                                found.add(new Use(new Location(program, mention.range()), mention.isShorthand())));
            }
        }
        return found;
    }

    /** A path is looked up as an include would be, so that of two shaders with one name the nearer is meant. */
    private static UniformMentions.@Nullable Shader named(
            String content, URI program, Set<URI> files, Set<String> names, Workspace workspace) {
        String path = content.split("\\?", 2)[0];
        String file = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        if (!names.contains(file)) {
            return HostPrograms.namesShader(file) ? UniformMentions.Shader.ANOTHER : null;
        }
        URI target = workspace.includes().resolve(program, path);
        target = target != null ? target : workspace.includes().resolve(program, file);
        return whose(target == null || files.contains(target));
    }

    private static UniformMentions.Shader whose(boolean isOurs) {
        return isOurs ? UniformMentions.Shader.OURS : UniformMentions.Shader.ANOTHER;
    }

    /** What a host writes before the name and a dot: nothing, its block's name, or that of a uniform of its struct. */
    private static void addOwners(NameUse declaration, Set<String> owners) {
        Symbol symbol = declaration.symbol();
        boolean isVertex = declaration.unit().preprocessed().language().stage() == Stage.VERTEX;
        Set<Type> seen = new HashSet<>();
        for (InterfaceVariable port : symbol == null || declaration.isLocal()
                ? List.<InterfaceVariable>of()
                : InterfaceVariable.of(declaration.unit())) {
            if (port.flow() != InterfaceVariable.Flow.UNIFORM
                    && !(isVertex && port.flow() == InterfaceVariable.Flow.IN)) {
                continue;
            }
            if (symbol != null && port.symbol().span() == symbol.span()) {
                InterfaceVariable block = port.block();
                owners.add(block != null && symbol instanceof FieldSymbol ? block.name() : "");
            } else if (symbol instanceof FieldSymbol field && !(port.symbol() instanceof StructSymbol)) {
                addHolders(port.name(), port.type(), field.owner(), seen, owners);
            }
        }
    }

    private static void addHolders(String name, Type type, Type.Struct owner, Set<Type> seen, Set<String> owners) {
        if (type instanceof Type.Array array) {
            addHolders(name, array.element(), owner, seen, owners);
        } else if (type == owner) {
            owners.add(name);
        } else if (type instanceof Type.Struct struct && seen.add(struct)) {
            struct.fields().forEach(field -> addHolders(field.name(), field.type(), owner, seen, owners));
        }
    }
}
