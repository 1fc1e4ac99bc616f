package swlab.feature.classroom;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import swlab.feature.export.ExportProgress;

/** Lessons in another form, checked and ready to be written to one file. */
public interface LessonExport {
    /** How much it holds, in a sentence. */
    String summary();

    /** A sentence for each exercise that it lacks, with the reason. */
    default List<String> leftOut() {
        return List.of();
    }

    void write(OutputStream out, ExportProgress progress) throws IOException;
}
