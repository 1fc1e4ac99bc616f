package swlab.feature.files;

import java.util.List;

/** The environment variables from which a JVM takes options, besides its command line. */
public final class OptionVariables {
    private static final List<String> NAMES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private OptionVariables() {}

    /** The child then has only the options on its command line. */
    public static ProcessBuilder hiddenFrom(ProcessBuilder child) {
        for (String name : NAMES) {
            child.environment().remove(name);
        }
        return child;
    }
}
