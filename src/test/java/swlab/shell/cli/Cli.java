package swlab.shell.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import swlab.engine.text.Messages;

/** Runs a command in this process and keeps what it printed. */
public record Cli(int status, String out, String err) {
    public static Cli run(String... arguments) {
        return withInput("", arguments);
    }

    public static Cli withInput(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = Console.of(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err);
        try {
            int status = Swlab.run(
                    console,
                    (file, language) -> {
                        throw new AssertionError("opened the app on " + file);
                    },
                    arguments);
            return new Cli(status, text(out), text(err));
        } finally {
            Messages.setLanguage(Locale.ENGLISH);
        }
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
}
