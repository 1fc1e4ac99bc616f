package swlab.feature.code.jvm;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.wire.Signature;
import swlab.feature.code.wire.WireMessage;

/** The child process for Java solutions. It answers the requests described in {@link WireMessage}. */
public final class JavaChild {
    private static final long STACK_BYTES = 4 << 20;

    private final PrintWriter answers =
            new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.US_ASCII);
    private @Nullable JavaProgram program;
    private @Nullable JavaOutline outline;
    private int sent;

    private JavaChild() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        System.setIn(InputStream.nullInputStream());
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, fault) -> Runtime.getRuntime().halt(1));
        JavaChild child = new JavaChild();
        ExecutorService worker =
                Executors.newSingleThreadExecutor(task -> new Thread(null, task, "solution", STACK_BYTES));
        // The input ends when the app does, however that happens.
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            WireMessage request = WireMessage.read(line);
            worker.execute(() -> child.serve(request));
        }
        Runtime.getRuntime().halt(0);
    }

    private void serve(WireMessage request) {
        sent = 0;
        if (request.text("do").equals("load")) {
            send(load(request.text("source")));
            return;
        }
        JavaRun run = new JavaRun(requireNonNull(program), requireNonNull(outline), request, this::send);
        for (WireMessage input : request.parts("inputs")) {
            if (!run.answer(input)) {
                break;
            }
        }
    }

    private Map<String, Object> load(String source) {
        outline = null;
        program = new JavaProgram(source);
        if (!program.errors().isEmpty() || !program.refusals().isEmpty()) {
            return Map.of("errors", rows(program.errors()), "refused", rows(program.refusals()));
        }
        outline = new JavaOutline(program);
        return Map.of(
                "outline", outline.signatures().stream().map(Signature::fields).toList());
    }

    private static List<List<Object>> rows(List<JavaProgram.Fault> faults) {
        return faults.stream()
                .map(fault -> List.<Object>of(fault.line(), fault.column(), fault.endColumn(), fault.text()))
                .toList();
    }

    /** The first steps are sent at once, so that they arrive even if this process has to be killed. */
    private void send(Map<String, Object> answer) {
        answers.write(WireMessage.line(answer));
        if (++sent < 2000 || sent % 256 == 0 || !answer.containsKey("step")) {
            answers.flush();
        }
    }
}
