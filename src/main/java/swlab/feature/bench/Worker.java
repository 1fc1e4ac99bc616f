package swlab.feature.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** The child JVM. It reads an order from standard input, and stops when that closes, as it does however the parent ends. */
final class Worker {
    private Worker() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader parent = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        if (!(Wire.decode(Objects.requireNonNullElse(parent.readLine(), "")) instanceof WorkOrder order)) {
            return;
        }
        Thread watch = new Thread(() -> haltAtEndOf(parent), "parent watch");
        watch.setDaemon(true);
        watch.start();
        Messages.setLanguage(Locale.forLanguageTag(order.language()));
        // What the user's code prints must not get between our lines.
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        Consumer<Record> send = message -> {
            out.writeBytes(Wire.encode(message));
            out.flush();
        };
        try {
            Machine machine = Machine.here(ManagementFactory.getRuntimeMXBean().getInputArguments());
            send.accept(machine);
            new Experiment(order, new Schedules(order.plan(), order.plan().readData()), send).run();
        } catch (BadInput refused) {
            send.accept(new Wire.Refusal(refused.file(), refused.line(), refused.reason()));
        }
        // An orderly exit would wait for the thread that is blocked reading.
        Runtime.getRuntime().halt(0);
    }

    private static void haltAtEndOf(BufferedReader parent) {
        try {
            parent.transferTo(Writer.nullWriter());
        } catch (IOException e) {
            System.err.println("Lost the parent: " + e);
        }
        Runtime.getRuntime().halt(1);
    }
}
