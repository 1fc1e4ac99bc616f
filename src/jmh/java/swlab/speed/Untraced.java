package swlab.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import swlab.engine.text.Resources;
import swlab.window.Window;

/** Compiles copies of the teaching classes with every trace call cut out. Made afresh, so they cannot go stale. */
final class Untraced {
    static final String PREFIX = "Untraced";

    private Untraced() {}

    static void compile(List<String> names, Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
        for (String name : names) {
            String original = Resources.text(Window.class, name + ".java");
            String stripped = original.replaceAll("trace\\.at\\([^;]*;", "")
                    .replaceAll("trace\\.(test|result)\\(\\s*\"\\w+\",", "(")
                    .replaceAll("\\b" + name + "\\b", PREFIX + name);
            if (stripped.matches("(?s).*\\btrace\\.\\w+\\(.*")) {
                throw new IllegalStateException("A trace call in " + name + " has a form that is not cut out.");
            }
            arguments.add(Files.writeString(classes.resolveSibling(name + ".java"), original)
                    .toString());
            arguments.add(Files.writeString(classes.resolveSibling(PREFIX + name + ".java"), stripped)
                    .toString());
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException("The untraced copies do not compile.");
        }
    }
}
