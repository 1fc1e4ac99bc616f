package swlab.shell.boot;

import static java.util.Objects.requireNonNull;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import javax.swing.JOptionPane;
import swlab.Main;

/** Starts the app, or says what to do on a Java that is too old for it. Compiled for Java 8, so it uses nothing newer. */
public final class Boot {
    private static final int OLDEST_JAVA = 17;

    private Boot() {}

    public static void main(String[] arguments) throws IOException {
        String version = System.getProperty("java.specification.version", "");
        if (!isTooOld(version)) {
            Main.main(arguments);
            return;
        }
        String advice = advice(version, Locale.getDefault());
        System.err.println(advice);
        // After a double click nobody sees standard error.
        if (arguments.length == 0 && !GraphicsEnvironment.isHeadless()) {
            try {
                JOptionPane.showMessageDialog(null, advice, "Sliding Window Lab", JOptionPane.ERROR_MESSAGE);
            } catch (java.awt.AWTError | LinkageError noDisplay) {
                // The advice has been printed.
            }
        }
        System.exit(2);
    }

    /** Up to Java 8 a version reads 1.8; since then 9, 10 and so on. */
    static boolean isTooOld(String version) {
        try {
            return version.startsWith("1.") || Integer.parseInt(version) < OLDEST_JAVA;
        } catch (NumberFormatException unknown) {
            return false;
        }
    }

    static String advice(String version, Locale locale) throws IOException {
        String file = locale.getLanguage().equals("de") ? "messages_de.properties" : "messages.properties";
        try (Reader texts =
                new InputStreamReader(requireNonNull(Boot.class.getResourceAsStream(file)), StandardCharsets.UTF_8)) {
            return new PropertyResourceBundle(texts)
                    .getString("tooOld")
                    .replace("{0}", Integer.toString(OLDEST_JAVA))
                    .replace("{1}", version.replaceFirst("^1\\.", ""))
                    .replace("{2}", System.getProperty("java.home", ""));
        }
    }
}
