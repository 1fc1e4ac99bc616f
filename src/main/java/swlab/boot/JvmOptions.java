package swlab.boot;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import swlab.files.OptionVariables;

/** The options that this JVM was started with, and whether a second one can be given the same. */
final class JvmOptions {
    /** Any other option, such as a debugger's, is meant for the JVM that it was given to. */
    private static final List<String> PASSED_ON =
            List.of("-D", "-Xms", "-Xmx", "-Xss", "--enable-native-access=", "--sun-misc-unsafe-memory-access=");

    private JvmOptions() {}

    /** Nothing if one of them cannot be passed on. Asking the JVM takes 25 ms, so a plain command line is read instead. */
    static Optional<List<String>> toPassOn(String[] arguments) {
        Optional<String[]> line = ProcessHandle.current().info().arguments();
        if (line.isPresent() && !OptionVariables.anyIsSet()) {
            Optional<List<String>> read = read(List.of(line.get()), List.of(arguments));
            if (read.isPresent()) {
                return read;
            }
        }
        return ifPassable(ManagementFactory.getRuntimeMXBean().getInputArguments());
    }

    /** Nothing unless the line is options to pass on, then the jar or main class, then the program's arguments. */
    static Optional<List<String>> read(List<String> line, List<String> arguments) {
        int program = line.size() - arguments.size() - 1;
        if (program < 1
                || line.get(program).startsWith("@")
                || !line.subList(program + 1, line.size()).equals(arguments)) {
            return Optional.empty();
        }
        List<String> options = new ArrayList<>(line.subList(0, program));
        int classPath = options.indexOf("-cp");
        if (classPath >= 0 && classPath + 1 < options.size()) {
            options.subList(classPath, classPath + 2).clear();
        } else if (!options.remove(options.size() - 1).equals("-jar")) {
            return Optional.empty();
        }
        return ifPassable(options);
    }

    private static Optional<List<String>> ifPassable(List<String> options) {
        for (String option : options) {
            boolean known = false;
            for (String prefix : PASSED_ON) {
                known |= option.startsWith(prefix);
            }
            if (!known || option.startsWith("-Dcom.sun.management")) {
                return Optional.empty();
            }
        }
        return Optional.of(options);
    }
}
