package swlab.feature.bench;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.List;
import swlab.engine.text.BadInput;
import swlab.engine.value.Value;

/**
 * Loads the algorithms, the aggregations and the loop afresh. The JIT compiler optimizes a class for the callers it has
 * seen, so with shared classes whichever contender ran first would be the fastest.
 */
final class PrivateCopy extends ClassLoader {
    /** The values and the complaints pass between a copy and its caller. */
    private static final List<String> SHARED =
            List.of(Passes.class.getName(), Value.class.getPackageName(), BadInput.class.getPackageName());

    private PrivateCopy() {
        super(PrivateCopy.class.getClassLoader());
    }

    /** See {@link Loop#of}. */
    static Passes of(Plan plan, Contender contender, String columnType) {
        try {
            Method of = new PrivateCopy()
                    .loadClass(Loop.class.getName())
                    .getDeclaredMethod("of", String.class, String.class, String.class);
            of.setAccessible(true);
            return (Passes) of.invoke(null, Wire.write(plan), contender.id(), columnType);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot load a copy of " + contender.id(), e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("swlab.") || SHARED.stream().anyMatch(name::startsWith)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
