package swlab.feature.files;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds the command that runs one of the app's classes in a JVM of its own. */
public final class ChildJvm {
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private ChildJvm() {}

    /** The child has this JVM's class path, and no options but those given. */
    public static ProcessBuilder running(Class<?> main, List<String> options) {
        String program = File.separatorChar == '\\' ? "java.exe" : "java";
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", program).toString()));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return withoutUserOptions(new ProcessBuilder(command));
    }

    /** Removes the environment variables that a JVM takes options from, since those could clash with ours. */
    public static ProcessBuilder withoutUserOptions(ProcessBuilder child) {
        OPTION_VARIABLES.forEach(child.environment()::remove);
        return child;
    }
}
