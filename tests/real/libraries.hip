// Compiles kernels from the header libraries, and asks the others for what needs no kernel to run.
#include <hipcub/hipcub.hpp>
#include <hipfft/hipfft.h>
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>
#include <rocblas/rocblas.h>
#include <thrust/device_ptr.h>
#include <thrust/reduce.h>

#include <cstdio>

float sumWithThrust(float *values, int count)
{
    const thrust::device_ptr<float> first(values);
    return thrust::reduce(first, first + count);
}

hipError_t sumWithCub(void *scratch, size_t &bytes, float *values, float *sum, int count)
{
    return hipcub::DeviceReduce::Sum(scratch, bytes, values, sum, count);
}

int main()
{
    char blasVersion[128] = {};
    int fftVersion = 0;
    rocblas_handle handle = nullptr;
    hipsolverHandle_t solver = nullptr;
    hipsparseHandle_t sparse = nullptr;
    if (rocblas_create_handle(&handle) != rocblas_status_success
        || rocblas_get_version_string(blasVersion, sizeof blasVersion) != rocblas_status_success
        || hipfftGetVersion(&fftVersion) != HIPFFT_SUCCESS
        || hipsolverCreate(&solver) != HIPSOLVER_STATUS_SUCCESS
        || hipsparseCreate(&sparse) != HIPSPARSE_STATUS_SUCCESS) {
        return 1;
    }
    std::printf("rocBLAS %s\nhipFFT %d\n", blasVersion, fftVersion);
    return rocblas_destroy_handle(handle) == rocblas_status_success ? 0 : 1;
}
