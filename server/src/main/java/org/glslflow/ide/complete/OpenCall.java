package org.glslflow.ide.complete;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.CallHelp;
import org.glslflow.ide.hover.Documentation;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.PrecedingTokens;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Position;
import org.jspecify.annotations.Nullable;

/** The innermost call whose arguments the cursor is in, and what it may be a call of. */
public final class OpenCall {
    /** {@code types} is empty for a macro. */
    private record Form(String head, List<?> parameters, List<Type> types, Supplier<String> documentation) {}

    private final List<Form> forms;
    private final int argument;
    /** Of the arguments that the parser has found; null where it is unknown. */
    private final List<@Nullable Type> given = new ArrayList<>();

    private OpenCall(Cursor cursor, int opening, List<Form> forms) {
        this.forms = forms;
        argument = cursor.surroundings().commasAfter(opening);
        Item item = cursor.item();
        Expression.Call call = item == null
                ? null
                : Items.callAt(item, cursor.tokenAt(cursor.surroundings().range(opening - 1)));
        if (item != null && call != null) {
            call.arguments().forEach(each -> given.add(Items.typeAt(item, each.origin())));
        }
    }

    public static @Nullable CallHelp help(GlslDocument document, Position position) {
        Cursor cursor = Cursor.at(document, position);
        OpenCall call = cursor == null || cursor.surroundings().isInComment() ? null : at(cursor);
        return call == null ? null : call.help();
    }

    static @Nullable OpenCall at(Cursor cursor) {
        PrecedingTokens text = cursor.surroundings();
        for (int opening = text.opening(text.size()); opening > 0; opening = text.opening(opening)) {
            boolean isDeclaration = BuiltinTypes.named(text.text(opening - 2)) != null
                    || text.text(opening - 2).equals("define");
            List<Form> forms = text.text(opening).equals("(") && !isDeclaration
                    ? forms(cursor, text.text(opening - 1))
                    : List.of();
            if (!forms.isEmpty()) {
                return new OpenCall(cursor, opening, forms);
            }
        }
        return null;
    }

    private static List<Form> forms(Cursor cursor, String name) {
        Unit unit = cursor.unit();
        Macro macro = cursor.macro(name);
        if (macro != null && macro.parameters() != null) {
            return List.of(new Form(name, macro.parameters(), List.of(), () -> Documentation.of(unit, macro)));
        } else if (cursor.lookup(name) instanceof StructSymbol struct) {
            return List.of(new Form(
                    name,
                    struct.fields(),
                    struct.fields().stream().map(FieldSymbol::type).toList(),
                    () -> Documentation.of(unit, struct)));
        }
        List<Form> forms = new ArrayList<>();
        for (FunctionSymbol function : cursor.overloads(name)) {
            forms.add(new Form(
                    function.returnType() + " " + name,
                    function.parameters(),
                    function.signature().parameters(),
                    () -> Documentation.of(unit, function)));
        }
        for (Overload overload : BuiltinFunctions.named(name, cursor.language())) {
            String prototype = overload.toString();
            forms.add(new Form(
                    prototype.substring(0, prototype.indexOf('(')),
                    overload.parameters(),
                    overload.parameterTypes(),
                    () -> Documentation.ofBuiltIn(name)));
        }
        BuiltinType type = BuiltinTypes.named(name);
        if (type != null && type.type() instanceof Type.Numeric numeric && !numeric.isScalar()) {
            forms.addAll(constructors(numeric));
        }
        return forms;
    }

    /** The usual ones: from one scalar, from all the elements, and for a vector, from a shorter one and a scalar. */
    private static List<Form> constructors(Type.Numeric type) {
        List<Form> forms = new ArrayList<>();
        int count = type.isMatrix() ? type.columns() : type.rows();
        Type scalar = Type.Numeric.vector(type.scalar(), 1);
        List<String> names = IntStream.range(0, count)
                .mapToObj(i -> type.isMatrix() ? "column" + i : Swizzle.LETTERS.substring(i, i + 1))
                .toList();
        forms.add(constructor(type, names, Collections.nCopies(count, type.element())));
        forms.add(constructor(type, List.of(type.isMatrix() ? "diagonal" : "all"), List.of(scalar)));
        for (int size = 2; type.isVector() && size < count; size++) {
            List<String> labels = new ArrayList<>(names.subList(size, count));
            List<Type> types = new ArrayList<>(Collections.nCopies(count - size, scalar));
            labels.add(0, Swizzle.LETTERS.substring(0, size));
            types.add(0, Type.Numeric.vector(type.scalar(), size));
            forms.add(constructor(type, labels, types));
        }
        return forms;
    }

    private static Form constructor(Type type, List<String> names, List<Type> types) {
        return new Form(
                type.toString(),
                IntStream.range(0, names.size())
                        .mapToObj(i -> types.get(i) + " " + names.get(i))
                        .toList(),
                types,
                () -> "");
    }

    private CallHelp help() {
        Form best = Collections.max(forms, Comparator.comparingInt(form -> fit(form, given.size())));
        List<CallHelp.Overload> overloads = forms.stream()
                .map(form -> new CallHelp.Overload(
                        form.head,
                        form.parameters.stream().map(Object::toString).toList(),
                        form.documentation.get()))
                .toList();
        return new CallHelp(overloads, forms.indexOf(best), argument);
    }

    /** What the overloads that best suit the earlier arguments take next. */
    List<Type> argumentTypes() {
        int best = forms.stream().mapToInt(form -> fit(form, argument)).max().orElseThrow();
        return forms.stream()
                .filter(form -> argument < form.types.size() && fit(form, argument) >= best - 1)
                .map(form -> form.types.get(argument))
                .toList();
    }

    /** Having room for the arguments counts most, then the types of the first {@code count}, then having no more room. */
    private int fit(Form form, int count) {
        int needed = Math.max(argument + 1, given.size());
        int fit = form.parameters.size() == needed ? 1 : form.parameters.size() > needed ? 0 : -1000;
        for (int i = 0; i < Math.min(Math.min(count, given.size()), form.types.size()); i++) {
            boolean hasShape = given.get(i) instanceof Type.Numeric actual
                    && form.types.get(i) instanceof Type.Numeric wanted
                    && actual.size() == wanted.size();
            fit += form.types.get(i).equals(given.get(i)) ? 4 : hasShape ? 2 : 0;
        }
        return fit;
    }
}
