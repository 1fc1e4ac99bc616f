package swlab.feature.code.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A user's Java, compiled and checked. Its classes can be loaded only if nothing in them is refused. */
final class JavaProgram {
    static final String FILE = "Pasted.java";

    enum Probes {
        NONE,
        COUNTING,
        RECORDING
    }

    /** Lines and columns count from 1. */
    record Fault(int line, int column, int endColumn, String text) {}

    private final PastedJava pasted;
    private final int lineCount;
    private final EclipseCompiler compiled;
    private final Map<String, ClassNode> classes = new LinkedHashMap<>();
    private final List<AllowList.Refusal> refusals;
    private final Map<Probes, Map<String, byte[]>> versions = new HashMap<>();

    JavaProgram(String source) {
        pasted = new PastedJava(source);
        lineCount = (int) source.lines().count() + 1;
        compiled = new EclipseCompiler(pasted.text());
        compiled.classes.forEach((name, bytes) -> classes.put(name, read(bytes)));
        refusals = AllowList.check(classes);
    }

    List<Fault> errors() {
        return compiled.errors.stream()
                .map(error -> {
                    List<Integer> place = pasted.place(error.getSourceStart(), error.getSourceEnd() + 1);
                    return new Fault(place.get(0), place.get(1), place.get(2), error.getMessage());
                })
                .toList();
    }

    /** Each message is only the name of what was used. */
    List<Fault> refusals() {
        List<String> lines = pasted.lines();
        List<Fault> errors = new ArrayList<>();
        for (AllowList.Refusal refusal : refusals) {
            String line = lines.get(Math.min(refusal.line(), lines.size()) - 1).stripTrailing();
            int indent = line.length() - line.stripLeading().length();
            errors.add(new Fault(refusal.line(), indent + 1, line.length() + 1, refusal.what()));
        }
        return errors;
    }

    int lineCount() {
        return lineCount;
    }

    Map<String, ClassNode> classes() {
        return classes;
    }

    /** Whether one run can leave something behind for the next. */
    boolean hasStaticState() {
        return classes.values().stream()
                .flatMap(type -> type.fields.stream())
                .anyMatch(field -> (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_STATIC
                        && field.value == null);
    }

    /** Each loader has static fields of its own. */
    ClassLoader load(Probes probes) {
        if (!refusals.isEmpty()) {
            throw new IllegalStateException("Refused code must not be loaded");
        }
        Map<String, byte[]> version = versions.computeIfAbsent(probes, this::instrument);
        return new ClassLoader(JavaProgram.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = version.get(name);
                if (bytes == null) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    private Map<String, byte[]> instrument(Probes probes) {
        Consumer<ClassNode> change = switch (probes) {
            case NONE -> type -> {};
            case COUNTING -> CountingProbes::addTo;
            case RECORDING ->
                type -> {
                    RecordingProbes.addTo(type, pasted.lines());
                    CountingProbes.addTo(type);
                };
        };
        Map<String, byte[]> version = new HashMap<>();
        compiled.classes.forEach((name, bytes) -> {
            ClassNode type = read(bytes);
            change.accept(type);
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            version.put(name, writer.toByteArray());
        });
        return version;
    }

    private static ClassNode read(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }
}
