package swlab.files;

import java.util.List;

/** The environment variables from which a JVM takes options, besides its command line. */
public final class OptionVariables {
    public static final List<String> NAMES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private OptionVariables() {}

    public static boolean anyIsSet() {
        for (String name : NAMES) {
            if (System.getenv(name) != null) {
                return true;
            }
        }
        return false;
    }

    /** The child then has only the options on its command line. */
    public static ProcessBuilder hiddenFrom(ProcessBuilder child) {
        for (String name : NAMES) {
            child.environment().remove(name);
        }
        return child;
    }
}
