package swlab.feature.code.jvm;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import swlab.aggregation.Aggregation;
import swlab.feature.code.wire.Signature;

/** The methods of a program that the judge could call, in the order of the source. Listing them runs none of its code. */
final class JavaOutline {
    private record Found(Signature signature, String declarer, List<Class<?>> parameters, int line) {}

    private final JavaProgram program;
    private final List<Found> found = new ArrayList<>();

    JavaOutline(JavaProgram program) {
        this.program = program;
        ClassLoader loader = program.load(JavaProgram.Probes.NONE);
        for (String name : program.classes().keySet()) {
            Class<?> owner = load(loader, name);
            for (Class<?> type = owner;
                    type != null && program.classes().containsKey(type.getName());
                    type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (isCallable(owner, method)) {
                        add(owner, method);
                    }
                }
            }
        }
        found.sort(Comparator.comparingInt(Found::line));
    }

    List<Signature> signatures() {
        return found.stream().map(Found::signature).toList();
    }

    Class<?> owner(int index, ClassLoader loader) {
        return load(loader, found.get(index).signature().owner());
    }

    Method method(int index, ClassLoader loader) {
        Found wanted = found.get(index);
        try {
            Method method = load(loader, wanted.declarer())
                    .getDeclaredMethod(
                            wanted.signature().name(), wanted.parameters().toArray(Class<?>[]::new));
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    /** One that takes nothing, or else a capacity or an aggregation. */
    static Optional<Constructor<?>> constructor(Class<?> owner) {
        return Arrays.stream(owner.getDeclaredConstructors())
                .filter(each -> !Modifier.isAbstract(owner.getModifiers())
                        && (each.getParameterCount() == 0
                                || (each.getParameterCount() == 1
                                        && (each.getParameterTypes()[0] == int.class
                                                || Aggregation.class.isAssignableFrom(each.getParameterTypes()[0])))))
                .min(Comparator.comparingInt(Constructor::getParameterCount))
                .filter(Constructor::trySetAccessible);
    }

    private static boolean isCallable(Class<?> owner, Method method) {
        boolean printsInstead = method.getParameterCount() > 1 && method.getReturnType() == void.class;
        return !method.isSynthetic()
                && !printsInstead
                && !Modifier.isAbstract(method.getModifiers())
                && (Modifier.isStatic(method.getModifiers())
                        || constructor(owner).isPresent());
    }

    private void add(Class<?> owner, Method method) {
        ClassNode type =
                requireNonNull(program.classes().get(method.getDeclaringClass().getName()));
        MethodNode body = type.methods.stream()
                .filter(each ->
                        each.name.equals(method.getName()) && each.desc.equals(Type.getMethodDescriptor(method)))
                .findFirst()
                .orElseThrow();
        int skipped = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
        List<String> names = IntStream.range(skipped, skipped + method.getParameterCount())
                .mapToObj(at -> at < body.localVariables.size() ? body.localVariables.get(at).name : "")
                .toList();
        List<String> uses = Stream.of(body.instructions.toArray())
                .flatMap(each -> (each instanceof MethodInsnNode call
                                && program.classes().containsKey(call.owner))
                        ? Stream.of(call.owner, call.name)
                        : Stream.<String>empty())
                .distinct()
                .toList();
        Signature signature = new Signature(
                owner.getName(),
                method.getName(),
                names,
                Arrays.stream(method.getParameterTypes())
                        .map(JavaArguments::kind)
                        .toList(),
                names.size(),
                method.getReturnType() != void.class,
                Modifier.isPrivate(method.getModifiers()),
                uses);
        boolean overridden = found.stream()
                .anyMatch(other -> other.signature().owner().equals(owner.getName())
                        && other.signature().name().equals(method.getName())
                        && other.parameters().equals(List.of(method.getParameterTypes())));
        int line = Stream.of(body.instructions.toArray())
                .mapToInt(each -> each instanceof LineNumberNode number ? number.line : 0)
                .max()
                .orElse(0);
        if (!overridden) {
            found.add(new Found(signature, type.name, List.of(method.getParameterTypes()), line));
        }
    }

    private static Class<?> load(ClassLoader loader, String name) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
