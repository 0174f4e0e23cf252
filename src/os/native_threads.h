/* Each system's threads under one set of names, for threads.c. A monitor is a mutex with one condition. */
#ifndef OS_NATIVE_THREADS_H
#define OS_NATIVE_THREADS_H

#include <stdbool.h>

/* The default is as little as 128 KB with musl, and 512 KB on macOS. */
enum { THREAD_STACK_BYTES = 8 << 20 };

#ifdef _WIN32

#include <process.h>
#include <windows.h>

typedef HANDLE Thread;
typedef unsigned ThreadResult;

typedef struct {
    SRWLOCK mutex;
    CONDITION_VARIABLE condition;
} Monitor;

static inline bool thread_start(Thread *thread, ThreadResult (*run)(void *), void *argument) {
    *thread = (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, run, argument,
                                     STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return *thread;
}

static inline void thread_join(Thread thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

#define monitor_init(monitor) (*(monitor) = (Monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT})
#define monitor_destroy(monitor) ((void)(monitor))
#define monitor_enter(monitor) AcquireSRWLockExclusive(&(monitor)->mutex)
#define monitor_leave(monitor) ReleaseSRWLockExclusive(&(monitor)->mutex)
#define monitor_wait(monitor) SleepConditionVariableSRW(&(monitor)->condition, &(monitor)->mutex, INFINITE, 0)
#define monitor_wake_all(monitor) WakeAllConditionVariable(&(monitor)->condition)

#else

#include <pthread.h>

typedef pthread_t Thread;
typedef void *ThreadResult;

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
} Monitor;

static inline bool thread_start(Thread *thread, ThreadResult (*run)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static inline void thread_join(Thread thread) {
    pthread_join(thread, NULL);
}

static inline void monitor_init(Monitor *monitor) {
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->condition, NULL);
}

static inline void monitor_destroy(Monitor *monitor) {
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
}

#define monitor_enter(monitor) pthread_mutex_lock(&(monitor)->mutex)
#define monitor_leave(monitor) pthread_mutex_unlock(&(monitor)->mutex)
#define monitor_wait(monitor) pthread_cond_wait(&(monitor)->condition, &(monitor)->mutex)
#define monitor_wake_all(monitor) pthread_cond_broadcast(&(monitor)->condition)

#endif

#endif
