package ninefold

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.async
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import java.io.Closeable
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.Executor
import java.util.concurrent.ScheduledThreadPoolExecutor
import java.util.concurrent.TimeUnit

/** The one thread that touches a client's state. It ends by itself when there is nothing to do. */
internal class Loop {
    private val executor = ScheduledThreadPoolExecutor(1) { task ->
        Thread(task, "ninefold").apply { isDaemon = true }
    }.apply {
        setKeepAliveTime(1, TimeUnit.MINUTES)
        allowCoreThreadTimeOut(true)
    }
    private val scope = CoroutineScope(SupervisorJob() + executor.asCoroutineDispatcher())

    fun post(action: suspend () -> Unit) {
        start(action)
    }

    fun start(action: suspend () -> Unit): Job = scope.launch { action() }

    fun <T> share(action: suspend () -> T): Deferred<T> = scope.async { action() }

    /** The action outlives a cancelled caller, so that tokens on their way are still stored. */
    suspend fun <T> call(action: suspend () -> T): T = share(action).await()
}

/** One timeout at a time: setting it cancels the last. */
internal class Timer(private val loop: Loop) {
    private var job: Job? = null

    val running: Boolean get() = job != null

    fun set(delayMs: Long, action: () -> Unit) {
        clear()
        job = loop.start {
            delay(delayMs)
            job = null
            action()
        }
    }

    fun clear() {
        job?.cancel()
        job = null
    }
}

/** The app's listeners. One that is closed on their executor hears nothing more. */
internal class Listeners<T>(private val executor: Executor) {
    private val all = CopyOnWriteArrayList<(T) -> Unit>()

    fun add(listener: (T) -> Unit): Closeable {
        all.add(listener)
        return Closeable { all.remove(listener) }
    }

    fun emit(value: T) = executor.execute { for (listener in all) listener(value) }
}
