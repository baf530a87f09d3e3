variable "vpc_id" {}

resource "terraform_data" "this" {
  input = var.vpc_id

  provisioner "local-exec" {
    command = "sleep 0.3"
  }
}

output "id" {
  value = terraform_data.this.id
}
