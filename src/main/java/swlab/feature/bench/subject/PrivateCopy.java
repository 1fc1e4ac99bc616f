package swlab.feature.bench.subject;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.List;
import swlab.aggregation.Selective;
import swlab.window.Window;

/**
 * Loads the algorithms and the loop afresh. The JIT compiler optimizes a class for the callers it has seen, so with shared
 * classes whichever contender ran first would be the fastest.
 */
final class PrivateCopy extends ClassLoader {
    private static final List<String> PACKAGES =
            List.of(Loop.class.getPackageName(), Window.class.getPackageName(), Selective.class.getPackageName());

    private PrivateCopy() {
        super(PrivateCopy.class.getClassLoader());
    }

    static Passes of(Subject subject) {
        try {
            Method named = new PrivateCopy()
                    .loadClass(Loop.class.getName())
                    .getDeclaredMethod("named", String.class, String.class, String.class, boolean.class);
            named.setAccessible(true);
            return (Passes) named.invoke(
                    null,
                    subject.contender().name(),
                    subject.aggregate().name(),
                    subject.type().name(),
                    subject.deepCopy());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot load a copy of " + subject, e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String inPackage = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        if (!PACKAGES.contains(inPackage) || name.equals(Passes.class.getName())) {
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
